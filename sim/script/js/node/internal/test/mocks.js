// `mock.fn` and `mock.method`. Tickwise's own clock makes mock timers needless, so they are refused.
'use strict';

const { refusing } = require('../refusing');

class MockTracker {
  /** @type {(() => void)[]} */
  #restorers = [];

  /**
   * @param {Function} original
   * @param {Function} implementation
   */
  fn(original = () => {}, implementation = original, options = undefined) {
    if (options || typeof implementation !== 'function') unsupported('mock.fn with options');
    /** @type {object[]} */
    const calls = [];
    const once = new Map();
    function mocked(/** @type {unknown[]} */ ...values) {
      const call = { arguments: values, error: undefined, result: undefined, target: new.target, this: this };
      const action = once.get(calls.length) ?? implementation;
      once.delete(calls.length);
      try {
        return (call.result = new.target ? Reflect.construct(action, values) : action.apply(this, values));
      } catch (error) {
        call.error = error;
        throw error;
      } finally {
        calls.push(call);
      }
    }
    mocked.mock = {
      get calls() {
        return [...calls];
      },
      callCount: () => calls.length,
      mockImplementation: (/** @type {Function} */ next) => void (implementation = next),
      mockImplementationOnce: (/** @type {Function} */ next, call = calls.length) => void once.set(call, next),
      resetCalls: () => void calls.splice(0),
      restore: () => void (implementation = original),
    };
    this.#restorers.push(() => mocked.mock.restore());
    return mocked;
  }

  /**
   * @param {any} owner
   * @param {string} name
   * @param {Function} [implementation]
   */
  method(owner, name, implementation, options = undefined) {
    const original = owner[name];
    const mocked = this.fn(original, implementation, options);
    mocked.mock.restore = () => void (owner[name] = original);
    return (owner[name] = mocked);
  }

  restoreAll() {
    for (const restore of this.#restorers) restore();
  }

  reset() {
    this.restoreAll();
    this.#restorers = [];
  }

  get timers() {
    return unsupported('mock.timers');
  }
}

Object.assign(MockTracker.prototype, refusing('mock', 'getter module property setter'));

module.exports = { MockTracker };
