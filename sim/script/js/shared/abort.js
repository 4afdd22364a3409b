// @globals AbortController AbortSignal
'use strict';

const { Event, trusted } = require('./event');
const { EventTarget, defineEventHandler, listeners } = require('./event_target');

const inspectCustom = Symbol.for('nodejs.util.inspect.custom');

/**
 * @typedef {object} SignalState
 * @property {boolean} aborted
 * @property {unknown} reason
 * @property {(() => void)[]} steps What the host does before the event.
 * @property {AbortSignal[]} dependents The signals that `AbortSignal.any` made of this one.
 * @property {AbortSignal[]} [sources]
 */

/** @type {WeakMap<object, SignalState>} */
const states = new WeakMap();
const stateOf = (/** @type {object} */ signal) => /** @type {SignalState} */ (states.get(signal));

/**
 * @param {'AbortError' | 'TimeoutError'} name
 */
function defaultReason(name) {
  const family = host.family === 'node' ? 'node' : host.name === 'firefox' ? 'firefox' : 'chromium';
  const messages = {
    node: { AbortError: 'This operation was aborted', TimeoutError: 'The operation was aborted due to timeout' },
    chromium: { AbortError: 'signal is aborted without reason', TimeoutError: 'signal timed out' },
    firefox: { AbortError: 'The operation was aborted. ', TimeoutError: 'The operation timed out.' },
  };
  return new (require('./dom_exception').DOMException)(messages[family][name], name);
}

/** @returns {AbortSignal} */
function createSignal() {
  const signal = /** @type {AbortSignal} */ (Reflect.construct(EventTarget, [], AbortSignal));
  states.set(signal, { aborted: false, reason: undefined, steps: [], dependents: [] });
  return signal;
}

/**
 * https://dom.spec.whatwg.org/#abortsignal-signal-abort
 * @param {AbortSignal} signal
 * @param {unknown} reason
 */
function abortSignal(signal, reason) {
  if (signal.aborted) return;
  const all = [signal, ...stateOf(signal).dependents.filter((dependent) => !dependent.aborted)];
  const mark = (/** @type {AbortSignal} */ each) => Object.assign(stateOf(each), { aborted: true, reason });
  if (host.major >= 22) all.forEach(mark);
  for (const each of all) {
    mark(each);
    for (const step of stateOf(each).steps.splice(0)) step();
    listeners.dispatch(each, trusted(new Event('abort')));
  }
}

/**
 * Runs a step of the host's own when a signal aborts. Node's are ordinary listeners; a browser's come first.
 * @param {AbortSignal} signal
 * @param {() => void} step
 */
function whenAborted(signal, step) {
  if (host.family === 'node') require('../node/internal/listeners').onAbort(signal, step);
  else stateOf(signal).steps.push(step);
}

/**
 * @param {number} delay
 * @param {() => void} expire
 */
function startTimeout(delay, expire) {
  if (host.family === 'node') {
    require('../node/internal/validate').validateInteger(delay, 'delay', 0, 2 ** 32 - 1);
    require('../node/timers/timers').setTimeout(expire, delay).unref();
  } else {
    binding('loop').runAfter(expire, delay);
  }
}

class AbortSignal extends EventTarget {
  constructor() {
    super();
    throw new TypeError('Illegal constructor');
  }

  get aborted() {
    return stateOf(this).aborted;
  }

  get reason() {
    return stateOf(this).reason;
  }

  throwIfAborted() {
    if (this.aborted) throw this.reason;
  }

  [inspectCustom]() {
    return `AbortSignal { aborted: ${this.aborted} }`;
  }

  /** @param {unknown} [reason] */
  static abort(reason = defaultReason('AbortError')) {
    const signal = createSignal();
    Object.assign(stateOf(signal), { aborted: true, reason });
    return signal;
  }

  /** @param {number} delay */
  static timeout(delay) {
    const signal = createSignal();
    startTimeout(delay, () => abortSignal(signal, defaultReason('TimeoutError')));
    return signal;
  }

  /** @param {Iterable<AbortSignal>} signals */
  static any(signals) {
    const given = [...signals];
    const aborted = given.find((each) => each.aborted);
    if (aborted) return AbortSignal.abort(aborted.reason);
    const signal = createSignal();
    const sources = [...new Set(given.flatMap((each) => stateOf(each).sources ?? [each]))];
    stateOf(signal).sources = sources;
    for (const source of sources) stateOf(source).dependents.push(signal);
    return signal;
  }
}

if (host.family === 'node') defineEventHandler(AbortSignal.prototype, 'abort');
else require('../browser/handlers').exposeTarget(AbortSignal);

class AbortController {
  #signal = createSignal();

  get signal() {
    return this.#signal;
  }

  /** @param {unknown} [reason] */
  abort(reason = defaultReason('AbortError')) {
    abortSignal(this.#signal, reason);
  }

  [inspectCustom]() {
    return `AbortController { signal: ${this.#signal[inspectCustom]()} }`;
  }
}

if (host.family === 'browser') require('../browser/interfaces').expose(AbortController);

module.exports = { AbortController, AbortSignal, abortSignal, createSignal, whenAborted };
