// @globals Event CustomEvent
'use strict';

const phases = { NONE: 0, CAPTURING_PHASE: 1, AT_TARGET: 2, BUBBLING_PHASE: 3 };

/** What dispatch reads and writes. Built-ins reach it through `stateOf`. */
class EventState {
  /** @type {object | null} */
  target = null;
  /** @type {object | null} */
  currentTarget = null;
  /** @type {object[]} From the target outward. */
  path = [];
  eventPhase = phases.NONE;
  isTrusted = false;
  isDispatching = false;
  isCanceled = false;
  inPassiveListener = false;
  stopsPropagation = false;
  stopsImmediatePropagation = false;
  /** @type {Record<string, any> | undefined} Those of a subclass, as its constructor was given them. */
  fields;

  /**
   * @param {string} type
   * @param {{ bubbles?: boolean, cancelable?: boolean, composed?: boolean } | null} [options]
   */
  constructor(type, options) {
    this.type = type;
    this.bubbles = Boolean(options?.bubbles);
    this.cancelable = Boolean(options?.cancelable);
    this.composed = Boolean(options?.composed);
  }
}

/** @type {(event: object) => EventState} Undefined for what is not an event, despite the type. */
let stateOf;

class Event {
  #timeStamp = binding('engine').stamp('event.timeStamp');
  #state;

  static {
    stateOf = (event) => /** @type {any} */ (Object(event) === event && #state in event ? event.#state : undefined);
  }

  /**
   * @param {string} type
   * @param {ConstructorParameters<typeof EventState>[1]} [options]
   */
  constructor(type, options) {
    if (arguments.length === 0) throw new TypeError('The "type" argument must be specified');
    this.#state = new EventState(`${type}`, options);
  }

  get defaultPrevented() {
    return stateOf(this).isCanceled;
  }

  get returnValue() {
    return !stateOf(this).isCanceled;
  }

  set returnValue(goesAhead) {
    if (!goesAhead) this.preventDefault();
  }

  get srcElement() {
    return stateOf(this).target;
  }

  get cancelBubble() {
    return stateOf(this).stopsPropagation;
  }

  set cancelBubble(stops) {
    if (stops) this.stopPropagation();
  }

  /** Departure: this is the time of its first reading, so that an event which nobody times keeps a search exact. */
  get timeStamp() {
    return this.#timeStamp;
  }

  /** @type {(type: string, bubbles?: boolean, cancelable?: boolean) => void} */
  initEvent(type, bubbles, cancelable) {
    const state = stateOf(this);
    if (state.isDispatching) return;
    Object.assign(state, { type: `${type}`, bubbles: Boolean(bubbles), cancelable: Boolean(cancelable) });
    state.isCanceled = false;
  }

  composedPath() {
    return [...stateOf(this).path];
  }

  preventDefault() {
    const state = stateOf(this);
    if (state.cancelable && !state.inPassiveListener) state.isCanceled = true;
  }

  stopPropagation() {
    stateOf(this).stopsPropagation = true;
  }

  stopImmediatePropagation() {
    Object.assign(stateOf(this), { stopsPropagation: true, stopsImmediatePropagation: true });
  }

  get [Symbol.toStringTag]() {
    return this.constructor.name;
  }
}

const readable = ['type', 'target', 'currentTarget', 'eventPhase', 'bubbles', 'cancelable', 'composed', 'isTrusted'];
for (const name of readable) {
  Object.defineProperty(Event.prototype, name, {
    get() {
      return stateOf(this)[name];
    },
    enumerable: true,
    configurable: true,
  });
}
Object.assign(Event, phases);
Object.assign(Event.prototype, phases);

class CustomEvent extends Event {
  #detail;

  /**
   * @param {string} type
   * @param {ConstructorParameters<typeof EventState>[1] & { detail?: unknown }} [options]
   */
  constructor(type, options) {
    super(type, options);
    this.#detail = options?.detail ?? null;
  }

  get detail() {
    return this.#detail;
  }

  /** @type {(type: string, bubbles?: boolean, cancelable?: boolean, detail?: any) => void} */
  initCustomEvent(type, bubbles, cancelable, detail = null) {
    this.initEvent(type, bubbles, cancelable);
    if (!stateOf(this).isDispatching) this.#detail = detail;
  }
}

for (const Kind of [Event, CustomEvent]) require('./interfaces').expose(Kind);

/**
 * Marks an event as one that the host fires.
 * @template {Event} Kind
 * @param {Kind} event
 */
function trusted(event) {
  stateOf(event).isTrusted = true;
  return event;
}

module.exports = { CustomEvent, Event, stateOf, trusted };
