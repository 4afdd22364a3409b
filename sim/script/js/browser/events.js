// The classes of events. Each is made from the record of its fields when it is first needed.
'use strict';

const { CustomEvent, Event, stateOf } = require('./event');
const { expose, membersOf, parentOf, plain, refuse } = require('./interfaces');
const { isMouseEvent } = require('./listeners');

/** @type {(read: (event: any, fields: Record<string, any>) => unknown) => PropertyDescriptor} */
const derived = (read) => ({
  get() {
    return read(this, stateOf(this).fields ?? {});
  },
});

const isLeaving = (/** @type {Event} */ event) => /out$|leave$/.test(stateOf(event).type);
const noPorts = /** @type {any} */ (Object.freeze([]));
const modifierFields = { Alt: 'altKey', Control: 'ctrlKey', Meta: 'metaKey', Shift: 'shiftKey' };

/** @type {Record<string, PropertyDescriptor>} The members that are not plain fields. */
const otherMembers = {
  ports: derived((_, { ports }) => ports ?? noPorts),
  which: derived((event, { which }) => (event[isMouseEvent] ? event.button + 1 : (which ?? event.keyCode ?? 0))),
  x: derived((event) => event.clientX ?? 0),
  y: derived((event) => event.clientY ?? 0),
  fromElement: derived((event) => (isLeaving(event) ? event.target : event.relatedTarget)),
  toElement: derived((event) => (isLeaving(event) ? event.relatedTarget : event.target)),
  // What these could hold cannot be made.
  clipboardData: derived(() => null),
  dataTransfer: derived(() => null),
  getModifierState: plain(function (/** @type {string} */ key) {
    return this[modifierFields[key]] ?? false;
  }),
};

/** @type {import('./interfaces').Model} */
function memberOf(name, description) {
  if (Object.hasOwn(otherMembers, name)) return otherMembers[name];
  if (!description.startsWith(':field,')) return undefined;
  const text = description.slice(':field,'.length);
  const fallback = text === '' ? undefined : JSON.parse(text);
  const convert = { boolean: Boolean, number: Number, string: String }[typeof fallback];
  return derived((_, { [name]: value }) => (value === undefined ? fallback : convert ? convert(value) : value));
}

/** @type {(this: Event, depth: number, options: object, inspect: Function) => string} */
function inspectEvent(_depth, options, inspect) {
  const { type, fields } = stateOf(this);
  const isShown = (/** @type {unknown[]} */ [, value]) => !binding('engine').isLazy(value) && value !== undefined;
  const shown = Object.fromEntries(Object.entries({ type, ...fields }).filter(isShown));
  return `${this[Symbol.toStringTag]} ${inspect(shown, options)}`;
}

let isOwnEvent = false;

/** @type {Map<string, any>} */
const classes = new Map([['Event', Event], ['CustomEvent', CustomEvent]]);

/**
 * @param {string} name
 * @returns {new (type: string, options?: Record<string, unknown>) => Event}
 */
function eventClass(name) {
  if (classes.has(name)) return classes.get(name);
  const fields = membersOf(`${name}.prototype`)
    .filter(([key, description]) => description.startsWith(':field') || key === 'ports' || key === 'which')
    .map(([key]) => key);
  const Kind = class extends eventClass(/** @type {string} */ (parentOf(name))) {
    /**
     * @param {string} type
     * @param {Record<string, unknown>} [options]
     */
    constructor(type, options) {
      super(type, options);
      if (!options || isOwnEvent) return;
      const values = (stateOf(this).fields ??= {});
      for (let index = 0; index < fields.length; index++) values[fields[index]] = options[fields[index]];
    }
  };
  Kind.prototype[Symbol.for('nodejs.util.inspect.custom')] = inspectEvent;
  if (name === 'MouseEvent') Kind.prototype[isMouseEvent] = true;
  classes.set(name, expose(Object.defineProperty(Kind, 'name', { value: name }), memberOf));
  return Kind;
}

/**
 * One of the browser's own events, which keeps the options as its fields.
 * @type {(kind: string, type: string, options?: Record<string, unknown>) => Event}
 */
function newEvent(kind, type, options) {
  const Kind = classes.get(kind) ?? binding('work').waive(() => eventClass(kind));
  isOwnEvent = true;
  const event = new Kind(type, options);
  isOwnEvent = false;
  stateOf(event).fields = options;
  return event;
}

/**
 * The old way to make an event, which an `init...` method then fills in.
 * @param {string} kind
 */
function createEvent(kind) {
  const name = kind.toLowerCase().replace(/^html|s$/g, '');
  const known = ['Event', 'CustomEvent', 'UIEvent', 'MouseEvent'].find((each) => each.toLowerCase() === name);
  return newEvent(known ?? refuse(`document.createEvent("${kind}")`, "use the event's constructor"), '');
}

module.exports = { createEvent, eventClass, newEvent };
