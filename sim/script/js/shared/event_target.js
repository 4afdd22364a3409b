// @globals EventTarget
// Reads the arguments of EventTarget's methods. Each family keeps the listeners and dispatches in its own way.
'use strict';

const { stateOf } = require('./event');

/**
 * @typedef {Function | { handleEvent?: Function }} Listener
 *
 * @typedef {object} Listeners
 * @property {(target: object, type: string, listener: Listener,
 *   options: { capture: boolean, once: boolean, passive: any }) => void} add Ignores a duplicate.
 * @property {(target: object, type: string, listener: Listener, capture: boolean) => void} remove
 * @property {(target: object, event: import('./event').Event) => void} dispatch
 */

/** @type {Listeners} */
const listeners = host.family === 'node' ? require('../node/internal/listeners') : require('../browser/listeners');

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

if (host.family === 'browser') require('../browser/interfaces').expose(EventTarget);

/**
 * Gives a class a property such as `onabort`. Its handler keeps the place among the listeners that it first took.
 * @param {object} prototype
 * @param {string} type
 * @param {(target: any, gain: number) => void} [onChange] Hears that a handler came (1), went (-1) or was replaced.
 */
function defineEventHandler(prototype, type, onChange) {
  /** @type {WeakMap<object, { handler: Function | null }>} */
  const slots = new WeakMap();
  Object.defineProperty(prototype, `on${type}`, {
    get() {
      return slots.get(this)?.handler ?? null;
    },
    set(value) {
      const handler = typeof value === 'function' ? value : null;
      const slot = slots.get(this);
      if (slot) {
        const gain = Number(handler !== null) - Number(slot.handler !== null);
        slot.handler = handler;
        onChange?.(this, gain);
      } else {
        const fresh = { handler };
        slots.set(this, fresh);
        this.addEventListener(type, (/** @type {unknown} */ event) => fresh.handler?.call(this, event));
      }
    },
    enumerable: true,
    configurable: true,
  });
}

module.exports = { EventTarget, defineEventHandler, listeners };
