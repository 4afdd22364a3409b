// @globals EventTarget
// Reads the arguments of EventTarget's methods. The lists and the dispatch are in ./listeners.
'use strict';

const { stateOf } = require('./event');
const listeners = require('./listeners');

/** @typedef {Function | { handleEvent?: Function }} Listener */

/** @param {any} options */
const capturesWith = (options) => Boolean(typeof options === 'object' ? options?.capture : options);

class EventTarget {
  /**
   * @param {string} type
   * @param {Listener | null} listener
   * @param {any} [options]
   */
  addEventListener(type, listener, options) {
    const capture = capturesWith(options);
    const { once, passive, signal } = Object(options);
    if (listener == null) return;
    if (Object(listener) !== listener) throw new TypeError('The "listener" argument must be a function or an object');
    const target = this ?? globalThis;
    if (signal?.aborted) return;
    listeners.add(target, `${type}`, listener, { capture, once: Boolean(once), passive });
    if (signal) require('./abort').whenAborted(signal, () => listeners.remove(target, `${type}`, listener, capture));
  }

  /**
   * @param {string} type
   * @param {Listener | null} listener
   * @param {any} [options]
   */
  removeEventListener(type, listener, options) {
    if (listener != null) listeners.remove(this ?? globalThis, `${type}`, listener, capturesWith(options));
  }

  /** @param {import('./event').Event} event */
  dispatchEvent(event) {
    const state = stateOf(event);
    if (state === undefined) throw new TypeError('The "event" argument must be an instance of Event');
    listeners.dispatch(this ?? globalThis, event);
    return !state.isCanceled;
  }

  get [Symbol.toStringTag]() {
    return this.constructor.name;
  }
}

require('./interfaces').expose(EventTarget);

module.exports = { EventTarget };
