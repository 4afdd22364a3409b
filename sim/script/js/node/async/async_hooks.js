// The engine carries one async context from each callback to those that it schedules. Here it is a Map from each
// storage to its store, which entering a store copies.
'use strict';

const { asyncContext, keepAsyncContext, setAsyncContext, turnOnPromiseHooks } = binding('engine');
const tracking = binding('tracking');

const errors = () => require('../library/errors');
const library = () => require('../library/modules');
const ids = () => require('./ids');

class AsyncResource {
  #context = asyncContext();
  /** @type {import('./ids').Scope | undefined} Only while ids are counted. */
  #scope;

  /**
   * @param {string} type
   * @param {number | { triggerAsyncId?: number, requireManualDestroy?: boolean }} [options]
   */
  constructor(type, options = {}) {
    if (typeof type !== 'string') errors().requireType(type, 'type', 'string');
    const { triggerAsyncId: trigger, requireManualDestroy = false } =
      typeof options === 'number' ? { triggerAsyncId: options } : options;
    if (trigger !== undefined && !(Number.isSafeInteger(trigger) && trigger >= -1)) {
      throw errors().errorFor('ERR_INVALID_ASYNC_ID', 'triggerAsyncId', trigger);
    }
    if (!tracking.isOn() || !ids().isExact()) {
      tracking.untracked('making an AsyncResource');
      return;
    }
    if (!requireManualDestroy && ids().isHooked('destroy')) ids().lose('an AsyncResource without requireManualDestroy');
    this.#scope = ids().make(type, this, trigger);
    if (type === '' && ids().isHooked('init')) {
      throw errors().errorFor('ERR_ASYNC_TYPE', type);
    }
    ids().announce(this.#scope);
  }

  /** @type {(action: Function, self?: unknown, ...values: unknown[]) => unknown} */
  runInAsyncScope(action, self, ...values) {
    if (this.#scope) ids().enter(this.#scope);
    const outer = asyncContext();
    setAsyncContext(this.#context);
    try {
      return Reflect.apply(action, self, values);
    } finally {
      setAsyncContext(outer);
      if (this.#scope) ids().leave();
    }
  }

  /**
   * @param {Function} action
   * @param {unknown} [self]
   */
  bind(action, self) {
    if (typeof action !== 'function') errors().requireType(action, 'fn', 'Function');
    const resource = this;
    function bound(...values) {
      return resource.runInAsyncScope(action, self === undefined ? this : self, ...values);
    }
    if (host.major < 26) bound.asyncResource = this;
    return Object.defineProperty(bound, 'length', { value: action.length });
  }

  /** @type {(action: Function, type?: string, self?: unknown) => Function} */
  static bind(action, type, self) {
    return new AsyncResource(type || action?.name || 'bound-anonymous-fn').bind(action, self);
  }

  emitDestroy() {
    if (this.#scope) ids().destroy(this.#scope);
    return this;
  }

  asyncId() {
    const advice = 'call executionAsyncId() at the start';
    return this.#scope?.id ?? unsupported('the id of an AsyncResource made while ids were not counted', advice);
  }

  triggerAsyncId() {
    return this.#scope?.trigger ?? this.asyncId();
  }
}

class AsyncHook {
  #hook;

  /** @param {Record<string, any>} callbacks */
  constructor({ init, before, after, destroy, promiseResolve, trackPromises }) {
    for (const [name, callback] of Object.entries({ init, before, after, destroy, promiseResolve })) {
      if (callback !== undefined && typeof callback !== 'function') {
        throw errors().errorFor('ERR_ASYNC_CALLBACK', `hook.${name}`);
      }
    }
    if (trackPromises !== undefined && host.major >= 24) {
      errors().requireType(trackPromises, 'trackPromises', 'boolean');
      const reason = 'must not be false when promiseResolve is enabled';
      if (!trackPromises && promiseResolve) {
        throw errors().errorFor('ERR_INVALID_ARG_VALUE', 'trackPromises', false, reason);
      }
    }
    this.#hook = { owner: this, init, before, after, destroy };
  }

  enable() {
    ids().enable(this.#hook);
    return this;
  }

  disable() {
    ids().disable(this.#hook);
    return this;
  }
}

/** @param {string} name */
function currentScope(name) {
  ids().demand(`async_hooks.${name}`);
  return ids().current();
}

class AsyncLocalStorage {
  #defaultValue;
  #name = '';

  /** @param {{ defaultValue?: unknown, name?: string }} [options] */
  constructor(options = {}) {
    tracking.untracked('making an AsyncLocalStorage');
    if (host.major < 24) {
      this.kResourceStore = Symbol('kResourceStore');
      /** `disable` hides every store until the next one is entered. */
      this.enabled = false;
      return;
    }
    if (Object(options) !== options) throw errors().errorFor('ERR_INVALID_ARG_TYPE', 'options', 'Object', options);
    this.#defaultValue = options.defaultValue;
    if (options.name !== undefined) this.#name = `${options.name}`;
  }

  get name() {
    return this.#name;
  }

  /** @param {Function} action */
  static bind(action) {
    return AsyncResource.bind(action);
  }

  static snapshot() {
    return AsyncResource.bind((action, ...values) => action(...values));
  }

  #enable() {
    if (host.major >= 24) return;
    this.enabled = true;
    turnOnPromiseHooks();
  }

  getStore() {
    const context = asyncContext();
    return context?.has(this) && this.enabled !== false ? context.get(this) : this.#defaultValue;
  }

  /** @param {unknown} store */
  enterWith(store) {
    this.#enable();
    setAsyncContext(new Map(asyncContext()).set(this, store));
    if (host.major < 24) keepAsyncContext(); // These keep the store on the running resource.
  }

  /** @type {(store: unknown, action: Function, ...values: unknown[]) => unknown} */
  run(store, action, ...values) {
    const [outer, outerStore] = [asyncContext(), this.getStore()];
    if (Object.is(store, outerStore)) return Reflect.apply(action, null, values);
    const inner = new Map(outer).set(this, store);
    const { size } = inner;
    this.#enable();
    setAsyncContext(inner);
    try {
      return Reflect.apply(action, null, values);
    } finally {
      // What other storages have entered or disabled meanwhile stays.
      const isIntact = asyncContext() === inner && inner.size === size;
      setAsyncContext(isIntact ? outer : new Map(asyncContext()).set(this, outerStore));
    }
  }

  /** @type {(action: Function, ...values: unknown[]) => unknown} */
  exit(action, ...values) {
    return this.run(undefined, action, ...values);
  }

  /** @param {unknown} store */
  withScope(store) {
    return new (library().load('internal/async_local_storage/run_scope'))(this, store);
  }

  disable() {
    if (host.major < 24) this.enabled = false;
    else asyncContext()?.delete(this);
  }
}

/** @type {(owner: object, names: string[]) => void} */
const drop = (owner, names) => names.forEach((name) => Reflect.deleteProperty(owner, name));

/** @type {(owner: Function, names: string[]) => void} */
function refuseMethods({ name: owner, prototype }, names) {
  for (const name of names) {
    const value = () => unsupported(`${owner}.${name}`, 'use the documented methods');
    Object.defineProperty(prototype, name, { value, configurable: true, writable: true });
  }
}

/** @type {object | undefined} */
let providers;

module.exports = {
  AsyncLocalStorage,
  createHook: (/** @type {Record<string, any>} */ callbacks) => new AsyncHook(callbacks),
  executionAsyncId: () => currentScope('executionAsyncId').id,
  triggerAsyncId: () => currentScope('triggerAsyncId').trigger,
  executionAsyncResource: () =>
    currentScope('executionAsyncResource').resource ??
    unsupported('executionAsyncResource outside a resource', 'use an AsyncLocalStorage'),
  get asyncWrapProviders() {
    return (providers ??= Object.freeze({ __proto__: null, ...library().internalBinding('async_wrap').Providers }));
  },
  AsyncResource,
};

if (host.major < 24) drop(AsyncLocalStorage.prototype, ['name']);
if (host.major < 26) drop(AsyncLocalStorage.prototype, ['withScope']);
if (host.major < 24) refuseMethods(AsyncLocalStorage, ['_enable', '_propagate']);
if (host.major < 12) {
  drop(module.exports, ['AsyncLocalStorage', 'asyncWrapProviders', 'executionAsyncResource']);
  for (const owner of [AsyncResource, AsyncResource.prototype]) drop(owner, ['bind']);
  refuseMethods(AsyncResource, ['emitAfter', 'emitBefore']);
}
