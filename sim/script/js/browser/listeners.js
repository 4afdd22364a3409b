// Event listeners and dispatch. The loop keeps the lists and calls them in order.
'use strict';

const { Event, stateOf, trusted } = require('./event');
const { refuse } = require('./interfaces');

const events = binding('events');
/** @type {any} */
const window = globalThis;

/** A method of nodes alone, which gives the next target on an event's path, or null. */
const nextOnPath = Symbol('nextOnPath');
/**
 * A method that a node may have, which gets the target and the event of a click that passes it. It gives what to do
 * after the dispatch, if anything: https://dom.spec.whatwg.org/#eventtarget-activation-behavior
 */
const activation = Symbol('activation');
/** True of the events that can be such a click. */
const isMouseEvent = Symbol('isMouseEvent');

/** A browser would fire these by itself, for reasons that are not modelled. */
const unmodelledEvents = /^(?:pagereveal|devicemotion|deviceorientation.*|DOMActivate|DOMFocus(?:In|Out))$/;
const scrollingEvents = /^(?:touchstart|touchmove|wheel|mousewheel)$/;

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
 * @param {() => void} [endRun]
 */
function refuseListening(type, endRun = () => refuse(`the ${type} event`)) {
  if (listenedTypes.has(type)) endRun();
  refusals.set(type, endRun);
}

/** @type {(target: any, type: string) => boolean} https://dom.spec.whatwg.org/#default-passive-value */
const isPassiveByDefault = (target, type) =>
  scrollingEvents.test(type) && (target === window || /^(?:#document|HTML|BODY)$/.test(target.nodeName));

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
 * @param {{ capture: boolean, once: boolean, passive?: boolean }} options
 */
function add(target, type, listener, { capture, once, passive = isPassiveByDefault(target, type) }) {
  if (unmodelledEvents.test(type)) refuse(`the ${type} event`);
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
    throw require('./errors').domError('The event is already being dispatched.', 'InvalidStateError');
  }
  const path = [];
  const ids = [];
  for (let step = target; step; step = step[nextOnPath]?.(state.type)) {
    path.push(step);
    ids.push(recordOf(step).id);
  }
  let activate;
  if (state.type === 'click' && event[isMouseEvent]) {
    for (const step of state.bubbles ? path : [target]) activate ??= step[activation]?.(target, event);
  }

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

/** @type {(target: object, type: string) => boolean} */
const hasListener = (target, type) => [true, false].some((capture) => listenersOf(target, type, capture).size > 0);

module.exports = {
  activation, add, dispatch, fire, hasListener, isMouseEvent, listenedTypes, nextOnPath, refuseListening, remove,
};
