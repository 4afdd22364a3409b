// The listeners of Node's EventTarget. There is no tree, and no microtask runs between two listeners.
'use strict';

const { stateOf } = require('../../shared/event');
const { nodeError } = require('./errors');
const { nextTick } = require('./tick');

/**
 * @typedef {object} Entry
 * @property {any} listener
 * @property {boolean} capture
 * @property {boolean} once
 * @property {boolean} passive
 * @property {boolean} [isRaw] It came through `on`, and so takes the event's value and not the event.
 * @property {boolean} [isRemoved]
 * @property {Entry} [next] Kept when the entry is removed, so that a dispatch can carry on from it.
 */

/** @type {WeakMap<object, Map<string, Entry[]>>} */
const lists = new WeakMap();

/** @type {WeakSet<Function>} Node's own abort listeners, which `stopImmediatePropagation` does not stop. */
const unstoppable = new WeakSet();
/** @type {WeakMap<object, number>} What `events.setMaxListeners` has set. */
const limits = new WeakMap();
/** @type {WeakSet<object>} */
const warned = new WeakSet();

/** A method that a target may have. It hears the type and the new count whenever its listeners change. */
const onCountChange = Symbol('onCountChange');

/**
 * @param {object} target
 * @param {string} type
 */
function entriesOf(target, type) {
  const byType = lists.get(target) ?? new Map();
  if (!byType.has(type)) lists.set(target, byType.set(type, []));
  return /** @type {Entry[]} */ (byType.get(type));
}

/** @param {object} target */
function limitOf(target) {
  const isUnlimited = host.major >= 22 && target[Symbol.toStringTag] === 'AbortSignal';
  return limits.get(target) ?? (isUnlimited ? 0 : require('../events').defaultMaxListeners);
}

/**
 * @param {object} target
 * @param {string} type
 * @param {number} count
 */
function checkLimit(target, type, count) {
  const limit = limitOf(target);
  if (limit === 0 || count <= limit || warned.has(target)) return;
  warned.add(target);
  require('./warnings').warnOfLeak('EventTarget', target, { type, count, limit });
}

/**
 * @param {object} target
 * @param {string} type
 * @param {unknown} listener
 * @param {Omit<Entry, 'listener'>} options
 */
function add(target, type, listener, options) {
  const entries = entriesOf(target, type);
  if (entries.some((entry) => entry.listener === listener && entry.capture === options.capture)) return;
  const entry = { listener, ...options };
  if (entries.length > 0) entries[entries.length - 1].next = entry;
  if (entries.push(entry) > 1) checkLimit(target, type, entries.length);
  target[onCountChange]?.(type, entries.length);
}

/**
 * @param {object} target
 * @param {string} type
 * @param {unknown} listener
 * @param {boolean} capture
 */
function remove(target, type, listener, capture) {
  const entries = entriesOf(target, type);
  const index = entries.findIndex((entry) => entry.listener === listener && entry.capture === capture);
  if (index < 0) return;
  const [entry] = entries.splice(index, 1);
  entry.isRemoved = true;
  if (index > 0) entries[index - 1].next = entry.next;
  target[onCountChange]?.(type, entries.length);
}

/**
 * Listens for an abort as Node's own modules do.
 * @param {any} signal
 * @param {(event?: unknown) => void} action
 * @returns {() => void} Stops listening.
 */
function onAbort(signal, action) {
  const listener = (/** @type {unknown} */ event) => action(event);
  unstoppable.add(listener);
  signal.addEventListener('abort', listener, { once: true });
  return () => signal.removeEventListener('abort', listener);
}

/** @param {unknown} error */
function throwOnNextTick(error) {
  nextTick(() => {
    throw error;
  });
}

/**
 * False if the listener threw.
 * @param {object} target
 * @param {any} listener
 * @param {unknown} argument
 */
function call(target, listener, argument) {
  try {
    const result = typeof listener === 'function' ? listener.call(target, argument) : listener.handleEvent?.(argument);
    if (typeof result?.then === 'function') result.then(undefined, throwOnNextTick);
    return true;
  } catch (error) {
    throwOnNextTick(error);
    return false;
  }
}

/**
 * The next listener is picked before each call, so one that the last listener adds waits for the next dispatch.
 * @param {object} target
 * @param {import('../../shared/event').Event} event
 * @param {[unknown]} [raw] What a listener that came through `on` takes.
 */
function dispatch(target, event, [rawValue] = [event]) {
  const state = stateOf(event);
  if (state.isDispatching) {
    throw nodeError(Error, 'ERR_EVENT_RECURSION', `The event "${state.type}" is already being dispatched`);
  }
  Object.assign(state, { isDispatching: true, target, currentTarget: target, eventPhase: 2, path: [target] });
  const ended = { isDispatching: false, currentTarget: host.major < 20 ? target : null, eventPhase: 0, path: [] };
  /** @type {Entry | undefined} */
  let next = entriesOf(target, state.type)[0];
  while (next !== undefined) {
    const entry = /** @type {Entry} */ (next);
    next = entry.next;
    if (entry.isRemoved || (state.stopsImmediatePropagation && !unstoppable.has(entry.listener))) continue;
    if (entry.once) remove(target, state.type, entry.listener, entry.capture);
    state.inPassiveListener = entry.passive && host.major >= 24;
    // In Node the event looks ended as soon as one listener has returned.
    if (call(target, entry.listener, entry.isRaw ? rawValue : event) && !entry.isRaw) Object.assign(state, ended);
  }
  Object.assign(state, ended, { inPassiveListener: false });
}

module.exports = { add, dispatch, entriesOf, limitOf, limits, onAbort, onCountChange, remove };
