// Event listeners and dispatch. The loop keeps the lists and calls them in order.
'use strict';

const { Event, stateOf, trusted } = require('../shared/event');

const events = binding('events');
/** @type {any} */
const window = globalThis;

/** A method of nodes alone, which gives the next target on an event's path, or null. */
const nextOnPath = Symbol('nextOnPath');
/** A method of an event that gives what to do once it has been dispatched along a path, if anything. */
const prepareActivation = Symbol('prepareActivation');

/** A browser would fire these by itself, for reasons that are not modelled. */
const unmodelledEvents = /^(?:transition(?:run|start|end)|animation(?:start|iteration|end)|selectionchange|scrollend)$/;

/** @type {WeakMap<object, { id: number, listeners: Map<string, Map<object, number>> }>} */
const targets = new WeakMap();
let targetCount = 0;
/** @type {Set<string>} Each type that has had a listener. */
const listenedTypes = new Set();
/** @type {Map<string, () => void>} */
const refusals = new Map();

/**
 * For events that a browser might fire now, and the model will not. That matters only if the program listens for them.
 * @param {string} type
 * @param {() => void} refuse
 */
function refuseListening(type, refuse) {
  if (listenedTypes.has(type)) refuse();
  refusals.set(type, refuse);
}

/** @param {object} target */
function recordOf(target) {
  let record = targets.get(target);
  if (!record) targets.set(target, (record = { id: targetCount++, listeners: new Map() }));
  return record;
}

/**
 * The loop's id of each listener.
 * @param {object} target
 * @param {string} type
 * @param {boolean} capture
 */
function listenersOf(target, type, capture) {
  const { listeners } = recordOf(target);
  const key = `${capture} ${type}`;
  let ids = listeners.get(key);
  if (!ids) listeners.set(key, (ids = new Map()));
  return ids;
}

/**
 * @param {object} target
 * @param {string} type
 * @param {any} listener
 * @param {{ capture: boolean, once: boolean, passive: boolean }} options
 */
function add(target, type, listener, { capture, once, passive }) {
  if (unmodelledEvents.test(type)) unsupported(`the ${type} event`);
  refusals.get(type)?.();
  listenedTypes.add(type);
  const ids = listenersOf(target, type, capture);
  if (ids.has(listener)) return;

  const call = (/** @type {Event} */ event, /** @type {number} */ phase) => {
    if (once) ids.delete(listener);
    const state = stateOf(event);
    state.currentTarget = target;
    state.eventPhase = phase;
    state.inPassiveListener = passive;
    if (typeof listener === 'function') Reflect.apply(listener, target, [event]);
    else listener.handleEvent(event);
  };
  call.standsFor = listener.standsFor ?? listener;
  ids.set(listener, events.add(recordOf(target).id, type, call, capture, once));
}

/**
 * @param {object} target
 * @param {string} type
 * @param {object} listener
 * @param {boolean} capture
 */
function remove(target, type, listener, capture) {
  const ids = listenersOf(target, type, capture);
  const id = ids.get(listener);
  if (id === undefined) return;
  ids.delete(listener);
  events.remove(recordOf(target).id, id);
}

/**
 * https://dom.spec.whatwg.org/#concept-event-dispatch
 * @param {any} target
 * @param {any} event
 * @param {object} [shownTarget] The document, for the window's load event.
 */
function dispatch(target, event, shownTarget = target) {
  const state = stateOf(event);
  if (state.isDispatching) {
    throw require('./refusals').domError('The event is already being dispatched.', 'InvalidStateError');
  }
  const path = [];
  const ids = [];
  for (let step = target; step; step = step[nextOnPath]?.(state.type)) {
    path.push(step);
    ids.push(recordOf(step).id);
  }
  const activate = event[prepareActivation]?.(state.bubbles ? path : [target]);

  const outerEvent = window.event;
  const isVariable = outerEvent !== undefined && !stateOf(outerEvent)?.isDispatching;
  if (!isVariable) window.event = event;
  // Only a script can dispatch an event again.
  if (state.target !== null) state.isTrusted = false;
  state.target = shownTarget;
  state.path = path;
  state.isDispatching = true;
  events.dispatch(event, state, ids, nextOnPath in target);
  state.currentTarget = null;
  state.path = [];
  state.eventPhase = 0;
  state.isDispatching = state.inPassiveListener = state.stopsPropagation = state.stopsImmediatePropagation = false;
  if (window.event === event && !isVariable) window.event = outerEvent;

  activate?.(state.isCanceled);
}

/**
 * Dispatches one of the browser's own events. False if a listener cancelled it.
 * @param {object} target
 * @param {Event | string} eventOrType
 * @param {object} [shownTarget]
 */
function fire(target, eventOrType, shownTarget) {
  const event = trusted(typeof eventOrType === 'string' ? new Event(eventOrType) : eventOrType);
  dispatch(target, event, shownTarget);
  return !stateOf(event).isCanceled;
}

module.exports = { add, dispatch, fire, listenedTypes, nextOnPath, prepareActivation, refuseListening, remove };
