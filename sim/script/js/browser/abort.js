// @globals AbortController AbortSignal
'use strict';

const { Event, trusted } = require('./event');
const { EventTarget } = require('./event_target');
const listeners = require('./listeners');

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
  const messages = host.name === 'firefox'
    ? { AbortError: 'The operation was aborted. ', TimeoutError: 'The operation timed out.' }
    : { AbortError: 'signal is aborted without reason', TimeoutError: 'signal timed out' };
  return new (require('./dom_exception').DOMException)(messages[name], name);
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
  for (const each of all) Object.assign(stateOf(each), { aborted: true, reason });
  for (const each of all) {
    for (const step of stateOf(each).steps.splice(0)) step();
    listeners.dispatch(each, trusted(new Event('abort')));
  }
}

/**
 * Runs a step of the host's own when a signal aborts, before any listener.
 * @param {AbortSignal} signal
 * @param {() => void} step
 */
function whenAborted(signal, step) {
  stateOf(signal).steps.push(step);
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
    binding('loop').runAfter(() => abortSignal(signal, defaultReason('TimeoutError')), delay);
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

require('./handlers').exposeTarget(AbortSignal);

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

require('./interfaces').expose(AbortController);

module.exports = { AbortController, AbortSignal, createSignal, whenAborted };
