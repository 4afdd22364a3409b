// The engine carries one async context from each callback to those that it schedules. Here it is a Map, never changed,
// from each storage to its store.
'use strict';

const { validateFunction, validateString } = require('./internal/validate');

const { asyncContext, setAsyncContext } = binding('engine');

/**
 * @param {unknown} context
 * @param {Function} action
 * @param {unknown} self
 * @param {unknown[]} values
 */
function runIn(context, action, self, values) {
  const outer = asyncContext();
  setAsyncContext(context);
  try {
    return Reflect.apply(action, self, values);
  } finally {
    setAsyncContext(outer);
  }
}

class AsyncResource {
  #context = asyncContext();

  /** @param {string} type */
  constructor(type) {
    validateString(type, 'type');
  }

  /** @type {(action: Function, self?: unknown, ...values: unknown[]) => unknown} */
  runInAsyncScope(action, self, ...values) {
    return runIn(this.#context, action, self, values);
  }

  /**
   * @param {Function} action
   * @param {unknown} [self]
   */
  bind(action, self) {
    validateFunction(action, 'fn');
    const context = this.#context;
    function bound(...values) {
      return runIn(context, action, self === undefined ? this : self, values);
    }
    return Object.defineProperty(bound, 'length', { value: action.length });
  }

  /** @type {(action: Function, type?: string, self?: unknown) => Function} */
  static bind(action, type, self) {
    return new AsyncResource(type || 'bound-anonymous-fn').bind(action, self);
  }

  emitDestroy() {
    return this;
  }

  asyncId() {
    unsupported('AsyncResource.asyncId');
  }
}

class AsyncLocalStorage {
  #defaultValue;
  /** Its key in a context. `disable` takes a new one, which no context has. */
  #key = {};

  constructor({ defaultValue = undefined, name = '' } = {}) {
    this.#defaultValue = defaultValue;
    this.name = name;
  }

  /** @param {Function} action */
  static bind(action) {
    return AsyncResource.bind(action);
  }

  static snapshot() {
    return AsyncResource.bind((action, ...values) => action(...values));
  }

  getStore() {
    const context = asyncContext();
    return context?.has(this.#key) ? context.get(this.#key) : this.#defaultValue;
  }

  /** @param {unknown} store */
  enterWith(store) {
    setAsyncContext(new Map(asyncContext()).set(this.#key, store));
  }

  /** @type {(store: unknown, action: Function, ...values: unknown[]) => unknown} */
  run(store, action, ...values) {
    return runIn(new Map(asyncContext()).set(this.#key, store), action, null, values);
  }

  /** @type {(action: Function, ...values: unknown[]) => unknown} */
  exit(action, ...values) {
    return this.run(undefined, action, ...values);
  }

  withScope() {
    unsupported('AsyncLocalStorage.withScope');
  }

  disable() {
    this.#key = {};
  }
}

module.exports = { AsyncResource, ...(host.major >= 12 && { AsyncLocalStorage }) };
for (const name of ['createHook', 'executionAsyncId', 'executionAsyncResource', 'triggerAsyncId']) {
  module.exports[name] = () => unsupported(`async_hooks.${name}`);
}
