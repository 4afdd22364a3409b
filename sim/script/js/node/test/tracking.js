// The `async_hooks` of Node's test harness, which asks only which test the running code descends from.
//
// Here each test is its own id, and the async context hands that down. So no other resource needs one.
'use strict';

const { AsyncResource: PublicResource } = require('../async/async_hooks');

const { asyncContext, setAsyncContext, turnOnPromiseHooks } = binding('engine');

const ownerKey = {};

/** @type {Function | undefined} */
let announce;

class AsyncResource {
  #context = new Map(binding('library').isLoading() ? undefined : asyncContext()).set(ownerKey, this);

  /** @param {string} type */
  constructor(type) {
    announce?.(this, type, undefined, this);
  }

  asyncId() {
    return this;
  }

  /** @type {(action: Function, self?: unknown, ...values: unknown[]) => unknown} */
  runInAsyncScope(action, self, ...values) {
    const outer = asyncContext();
    setAsyncContext(this.#context);
    try {
      return Reflect.apply(action, self, values);
    } finally {
      setAsyncContext(outer);
    }
  }

  /** @param {Function} action */
  bind(action) {
    return this.runInAsyncScope.bind(this, action, undefined);
  }

  static bind = PublicResource.bind;
}

/** @param {{ init: Function }} callbacks */
const createHook = ({ init }) => ({
  enable() {
    binding('tracking').untracked('using node:test');
    if (host.major < 24) turnOnPromiseHooks();
    announce = init;
  },
  disable() {
    announce = undefined;
  },
});

module.exports = { AsyncResource, createHook, executionAsyncId: () => asyncContext()?.get(ownerKey) };
