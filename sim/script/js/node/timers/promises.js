// Each promise settles after as many microtasks as in Node's lib/timers/promises.js.
'use strict';

const timers = require('../timers');
const { validateAbortSignal, validateBoolean, validateNumber, validateObject } = require('../internal/validate');

/** @typedef {{ signal?: any, ref?: boolean }} Options */

/** @param {{ reason: unknown }} signal */
const abortedBy = (signal) => require('../internal/errors').abortedBy(signal);
/** @type {(signal: object, action: any) => () => void} */
const onAbort = (signal, action) => require('../internal/listeners').onAbort(signal, action);

/**
 * @param {unknown} delay
 * @param {Options} options
 */
function validate(delay, options) {
  if (delay !== undefined && host.major >= 20) validateNumber(delay, 'delay');
  validateObject(options, 'options');
  validateAbortSignal(options.signal, 'options.signal');
  if (options.ref !== undefined) validateBoolean(options.ref, 'options.ref');
  if (options.signal?.aborted) throw abortedBy(options.signal);
}

/**
 * @param {unknown} delay
 * @param {Options} options
 * @param {(resolve: Function) => { unref(): void }} set
 * @param {(handle: unknown) => void} clear
 */
function wait(delay, options, set, clear) {
  try {
    validate(delay, options);
  } catch (error) {
    return Promise.reject(error);
  }
  const { signal, ref = true } = options;
  let cancel;
  const fired = new Promise((resolve, reject) => {
    const handle = set(resolve);
    if (!ref) handle.unref();
    cancel = () => {
      clear(handle);
      reject(abortedBy(signal));
    };
  });
  if (!signal) return fired;
  const stopListening = onAbort(signal, cancel);
  // Node wraps the promise on both sides of its `finally`.
  return new Promise((resolve, reject) => {
    new Promise((pass, fail) => fired.then(pass, fail))
      .finally(stopListening)
      .then(resolve, reject);
  });
}

/** @type {(delay?: number, value?: unknown, options?: Options) => Promise<any>} */
function setTimeout(delay, value, options = {}) {
  return wait(delay, options, (resolve) => timers.setTimeout(resolve, delay, value), timers.clearTimeout);
}

/** @type {(value?: unknown, options?: Options) => Promise<any>} */
function setImmediate(value, options = {}) {
  return wait(undefined, options, (resolve) => timers.setImmediate(resolve, value), timers.clearImmediate);
}

/** @type {(delay?: number, value?: unknown, options?: Options) => AsyncGenerator<unknown>} */
async function* setInterval(delay, value, options = {}) {
  validate(delay, options);
  const { signal, ref = true } = options;
  let periods = 0;
  /** @type {((outcome?: Promise<never>) => void) | undefined} */
  let wake;
  const interval = timers.setInterval(() => {
    periods += 1;
    wake?.();
    wake = undefined;
  }, delay);
  if (!ref) interval.unref();
  const cancel = () => {
    timers.clearInterval(interval);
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
    timers.clearInterval(interval);
    stopListening?.();
  }
}

/** @param {unknown} self */
function requireScheduler(self) {
  if (self === scheduler) return;
  const message = 'Value of "this" must be of type Scheduler';
  throw require('../internal/errors').nodeError(TypeError, 'ERR_INVALID_THIS', message);
}

class Scheduler {
  constructor() {
    throw require('../internal/errors').nodeError(TypeError, 'ERR_ILLEGAL_CONSTRUCTOR', 'Illegal constructor');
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
