// Each promise settles after as many microtasks as in Node's lib/timers/promises.js.
'use strict';

const timers = require('./timers');

const { clearImmediate, clearInterval, clearTimeout } = timers;
const { setImmediate: setCheck, setInterval: setRepeating, setTimeout: setTimer } = timers;

/** @typedef {{ signal?: any, ref?: boolean }} Options */

const errors = () => require('../library/errors');
/** @param {string} id */
const load = (id) => require('../library/modules').load(id);
/** @param {{ reason: unknown }} signal */
const abortedBy = (signal) => errors().abortedBy(signal);

/** @type {(signal: any, action: () => void) => () => void} It gives a function that stops listening. */
function onAbort(signal, action) {
  signal.addEventListener('abort', action, { [load('internal/event_target').kResistStopPropagation]: true });
  return () => signal.removeEventListener('abort', action);
}

/**
 * @param {unknown} delay
 * @param {Options} options
 */
function validate(delay, options) {
  if (delay !== undefined && typeof delay !== 'number' && host.major >= 20) {
    errors().requireType(delay, 'delay', 'number');
  }
  if (options === noOptions) return;
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw errors().errorFor('ERR_INVALID_ARG_TYPE', 'options', 'Object', options);
  }
  if (options.signal !== undefined) load('internal/validators').validateAbortSignal(options.signal, 'options.signal');
  if (options.ref !== undefined) errors().requireType(options.ref, 'options.ref', 'boolean');
  if (options.signal?.aborted) throw abortedBy(options.signal);
}

/**
 * @typedef {object} Kind
 * @property {(resolve: Function, value: unknown, delay?: number) => { unref(): void }} set
 * @property {(handle: unknown) => void} clear
 */

/** @type {Kind} */
const timeout = {
  set: (resolve, value, delay) => setTimer(resolve, delay, value),
  clear: clearTimeout,
};
/** @type {Kind} */
const immediate = { set: (resolve, value) => setCheck(resolve, value), clear: clearImmediate };
/** @type {Options} */
const noOptions = {};

/**
 * Programs wait in long loops, so a call with no signal makes only one closure.
 * @param {Kind} kind
 * @param {number | undefined} delay
 * @param {unknown} value
 * @param {Options} options
 */
function wait(kind, delay, value, options) {
  try {
    validate(delay, options);
  } catch (error) {
    return Promise.reject(error);
  }
  const { signal, ref = true } = options;
  let handle, cancel;
  const fired = new Promise((resolve, reject) => {
    handle = kind.set(resolve, value, delay);
    if (!ref) handle.unref();
    cancel = reject;
  });
  if (!signal) return fired;
  const stopListening = onAbort(signal, () => {
    kind.clear(handle);
    cancel(abortedBy(signal));
  });
  // Node wraps the promise on both sides of its `finally`.
  return new Promise((resolve, reject) => {
    new Promise((pass, fail) => fired.then(pass, fail))
      .finally(stopListening)
      .then(resolve, reject);
  });
}

/** @type {(delay?: number, value?: unknown, options?: Options) => Promise<any>} */
function setTimeout(delay, value, options = noOptions) {
  return wait(timeout, delay, value, options);
}

/** @type {(value?: unknown, options?: Options) => Promise<any>} */
function setImmediate(value, options = noOptions) {
  return wait(immediate, undefined, value, options);
}

/** @type {(delay?: number, value?: unknown, options?: Options) => AsyncGenerator<unknown>} */
async function* setInterval(delay, value, options = {}) {
  validate(delay, options);
  const { signal, ref = true } = options;
  let periods = 0;
  /** @type {((outcome?: Promise<never>) => void) | undefined} */
  let wake;
  const interval = setRepeating(() => {
    periods += 1;
    wake?.();
    wake = undefined;
  }, delay);
  if (!ref) interval.unref();
  const cancel = () => {
    clearInterval(interval);
    wake?.(Promise.reject(abortedBy(signal)));
    wake = undefined;
  };
  const stopListening = signal && onAbort(signal, cancel);
  try {
    while (!signal?.aborted) {
      if (periods === 0) await new Promise((resolve) => (wake = resolve));
      for (; periods > 0; periods -= 1) yield value;
    }
    throw abortedBy(signal);
  } finally {
    clearInterval(interval);
    stopListening?.();
  }
}

/** @param {unknown} self */
function requireScheduler(self) {
  if (self !== scheduler) throw errors().errorFor('ERR_INVALID_THIS', 'Scheduler');
}

class Scheduler {
  constructor() {
    throw errors().errorFor('ERR_ILLEGAL_CONSTRUCTOR');
  }

  yield() {
    requireScheduler(this);
    return setImmediate();
  }

  /**
   * @param {number} delay
   * @param {Options} [options]
   */
  wait(delay, options) {
    requireScheduler(this);
    return setTimeout(delay, undefined, options);
  }
}

const scheduler = Object.create(Scheduler.prototype);

module.exports = { setTimeout, setImmediate, setInterval, scheduler };
