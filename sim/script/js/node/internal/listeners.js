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
  entries.push(entry);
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

/** @param {unknown} error */
function throwOnNextTick(error) {
  nextTick(() => {
    throw error;
  });
}

/**
 * @param {object} target
 * @param {any} listener
 * @param {unknown} argument
 */
function call(target, listener, argument) {
  try {
    const result = typeof listener === 'function' ? listener.call(target, argument) : listener.handleEvent?.(argument);
    if (typeof result?.then === 'function') result.then(undefined, throwOnNextTick);
  } catch (error) {
    throwOnNextTick(error);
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
  /** @type {Entry | undefined} */
  let next = entriesOf(target, state.type)[0];
  while (next !== undefined && !state.stopsImmediatePropagation) {
    const entry = /** @type {Entry} */ (next);
    next = entry.next;
    if (entry.isRemoved) continue;
    if (entry.once) remove(target, state.type, entry.listener, entry.capture);
    state.inPassiveListener = entry.passive && host.major >= 24;
    call(target, entry.listener, entry.isRaw ? rawValue : event);
  }
  state.inPassiveListener = false;
  Object.assign(state, { isDispatching: false, currentTarget: null, eventPhase: 0, path: [] });
}

module.exports = { add, dispatch, entriesOf, onCountChange, remove };
