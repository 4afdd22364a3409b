// EventEmitter. `process` is one, so this file stays small; the promise helpers are in `internal/event_helpers`.
'use strict';

const state = require('./internal/process_state');
const { validateFunction } = require('./internal/validate');

const errorMonitor = Symbol('events.errorMonitor');
const captureRejectionSymbol = Symbol.for('nodejs.rejection');
const shapeMode = Symbol('shapeMode');
const captures = Symbol('kCapture');

const errors = () => require('./internal/errors');
const inspect = (/** @type {unknown} */ value) => require('../shared/inspect').inspect(value);

/**
 * A function and not a class, because programs call it on their own objects. `_events` maps each name to its one
 * listener or to an array of them, which streams and programs read.
 * @this {any}
 * @param {{ captureRejections?: boolean }} [options]
 */
function EventEmitter(options) {
  const isShaped = this._events !== undefined && this._events !== Object.getPrototypeOf(this)._events;
  if (!isShaped) resetListeners(this);
  state.adopt?.(this);
  this._maxListeners ||= undefined;
  if (host.major >= 20) this[shapeMode] = isShaped;
  if (host.major >= 12) this[captures] = Boolean(options?.captureRejections || EventEmitter.captureRejections);
}

/** @param {any} emitter */
function resetListeners(emitter) {
  emitter._events = Object.create(null);
  emitter._eventsCount = 0;
}

/**
 * A copy, so that listeners may come and go during an `emit`.
 * @param {any} emitter
 * @param {string | symbol} name
 * @returns {any[]}
 */
function listenersOf(emitter, name) {
  const stored = emitter._events?.[name];
  if (stored === undefined) return [];
  return typeof stored === 'function' ? [stored] : stored.slice();
}

/**
 * @param {any} emitter
 * @param {string | symbol} name
 * @param {any} listener
 * @param {'push' | 'unshift'} insert
 */
function addListener(emitter, name, listener, insert) {
  validateFunction(listener, 'listener');
  if (emitter._events === undefined) resetListeners(emitter);
  if (emitter._events.newListener !== undefined) emitter.emit('newListener', name, listener.listener ?? listener);
  const events = emitter._events;
  if (events[name] === undefined) {
    events[name] = listener;
    emitter._eventsCount++;
    return emitter;
  }
  if (typeof events[name] === 'function') events[name] = [events[name]];
  const list = events[name];
  list[insert](listener);
  const limit = emitter._maxListeners ?? EventEmitter.defaultMaxListeners;
  if (limit > 0 && list.length > limit && !list.warned) {
    list.warned = true;
    require('./internal/warnings').warnOfLeak('EventEmitter', emitter, { type: name, count: list.length, limit });
  }
  return emitter;
}

/**
 * @param {any} emitter
 * @param {string | symbol} name
 * @param {Function} listener
 */
function onceOnly(emitter, name, listener) {
  validateFunction(listener, 'listener');
  let hasFired = false;
  function wrapper(/** @type {unknown[]} */ ...values) {
    if (hasFired) return undefined;
    emitter.removeListener(name, wrapper);
    hasFired = true;
    return listener.apply(emitter, values);
  }
  if (host.major < 26) Object.defineProperty(wrapper, 'name', { value: 'bound onceWrapper' });
  wrapper.listener = listener;
  return wrapper;
}

/** @param {unknown} error What was emitted as `error` with nobody listening. */
function unhandled(error) {
  if (error instanceof Error) return error;
  const wrapped = errors().nodeError(Error, 'ERR_UNHANDLED_ERROR', `Unhandled error. (${inspect(error)})`);
  return Object.assign(wrapped, { context: error });
}

/**
 * Turns the rejection of an async listener into an `error` event.
 * @param {any} emitter
 * @param {any} result
 * @param {string | symbol} name
 * @param {unknown[]} values
 */
function captureRejection(emitter, result, name, values) {
  if (typeof result?.then !== 'function') return;
  const report = (/** @type {unknown} */ error) => {
    if (typeof emitter[captureRejectionSymbol] === 'function') {
      emitter[captureRejectionSymbol](error, name, ...values);
      return;
    }
    emitter[captures] = false;
    try {
      emitter.emit('error', error);
    } finally {
      emitter[captures] = true;
    }
  };
  result.then(undefined, (/** @type {unknown} */ error) => require('./internal/tick').nextTick(report, error));
}

/** @type {ThisType<any> & Record<string, (...values: any[]) => any>} */
const methods = {
  setMaxListeners(limit) {
    if (typeof limit !== 'number' || !(limit >= 0)) throw errors().outOfRange('setMaxListeners', '>= 0', limit);
    this._maxListeners = limit;
    return this;
  },
  getMaxListeners() {
    return this._maxListeners ?? EventEmitter.defaultMaxListeners;
  },
  emit(name, ...values) {
    if (name === 'error' && this._events?.[errorMonitor] !== undefined) this.emit(errorMonitor, ...values);
    const listeners = listenersOf(this, name);
    if (name === 'error' && listeners.length === 0) throw unhandled(values[0]);
    for (let index = 0; index < listeners.length; index++) {
      const result = listeners[index].apply(this, values);
      if (result !== undefined && this[captures]) captureRejection(this, result, name, values);
    }
    return listeners.length > 0;
  },
  addListener(name, listener) {
    return addListener(this, name, listener, 'push');
  },
  prependListener(name, listener) {
    return addListener(this, name, listener, 'unshift');
  },
  once(name, listener) {
    this.on(name, onceOnly(this, name, listener));
    return this;
  },
  prependOnceListener(name, listener) {
    this.prependListener(name, onceOnly(this, name, listener));
    return this;
  },
  removeListener(name, listener) {
    validateFunction(listener, 'listener');
    const listeners = listenersOf(this, name);
    const index = listeners.findLastIndex((each) => each === listener || each.listener === listener);
    if (index < 0) return this;
    const events = this._events;
    if (listeners.length === 1) {
      delete events[name];
      this._eventsCount--;
    } else if (listeners.length === 2) {
      events[name] = listeners[1 - index];
    } else {
      events[name].splice(index, 1);
    }
    const removed = listeners.length === 1 || host.major < 12 ? listeners[index].listener ?? listener : listener;
    if (events.removeListener !== undefined) this.emit('removeListener', name, removed);
    return this;
  },
  removeAllListeners(...names) {
    if (names.length === 0) {
      const others = this.eventNames().filter((/** @type {unknown} */ name) => name !== 'removeListener');
      for (const name of [...others, 'removeListener']) this.removeAllListeners(name);
    } else if (this._events?.removeListener !== undefined) {
      for (const listener of listenersOf(this, names[0]).reverse()) this.removeListener(names[0], listener);
    } else if (this._events?.[names[0]] !== undefined) {
      delete this._events[names[0]];
      this._eventsCount--;
    }
    return this;
  },
  listeners(name) {
    return listenersOf(this, name).map((listener) => listener.listener ?? listener);
  },
  rawListeners(name) {
    return listenersOf(this, name);
  },
  listenerCount(name, listener) {
    const all = listenersOf(this, name);
    return (listener ? all.filter((each) => each === listener || each.listener === listener) : all).length;
  },
  eventNames() {
    return this._eventsCount > 0 ? Reflect.ownKeys(this._events) : [];
  },
};

Object.assign(EventEmitter.prototype, { _events: undefined, _eventsCount: 0, _maxListeners: undefined }, methods, {
  on: methods.addListener,
  off: methods.removeListener,
});

/**
 * @param {string} name
 * @returns {(...values: unknown[]) => any}
 */
const helper = (name) => (...values) => require('./internal/event_helpers')[name](...values);

EventEmitter.EventEmitter = EventEmitter;
EventEmitter.defaultMaxListeners = 10;
EventEmitter.captureRejections = false;
Object.assign(EventEmitter, { errorMonitor, captureRejectionSymbol, once: helper('once') });
if (host.major >= 12) {
  const names = ['on', 'addAbortListener', 'getEventListeners', 'getMaxListeners', 'setMaxListeners'];
  for (const name of names) EventEmitter[name] = helper(name);
}
Object.defineProperty(EventEmitter, 'EventEmitterAsyncResource', {
  get: () => require('./internal/async_emitter').EventEmitterAsyncResource,
});
EventEmitter.listenerCount = (/** @type {any} */ emitter, /** @type {string} */ name) => emitter.listenerCount(name);

module.exports = /** @type {typeof Emitter & Record<string, any>} */ (/** @type {unknown} */ (EventEmitter));
