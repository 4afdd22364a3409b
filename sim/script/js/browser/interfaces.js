// Completes the model from the record of real browsers, which sim/script/browser/interfaces.hpp describes. A member
// that the model lacks is defined when it is first looked for. A program may test for it, and is refused if it uses it.
'use strict';

const record = binding('interfaces');

/** @typedef {(name: string, description: string) => PropertyDescriptor | undefined} Model Members made on demand. */

/** @type {typeof import('./refusals').refuse} */
const refuse = (api, advice) => require('./refusals').refuse(api, advice);

/** @type {(value: unknown) => PropertyDescriptor} */
const plain = (value) => ({ value, writable: true });

/** @type {(values: Record<string, unknown>) => Model} Members that keep these values, where the browser has them. */
const facts = (values) => (name) => (Object.hasOwn(values, name) ? { get: () => values[name] } : undefined);

/** @type {(owner: string) => string[][]} Each name with its description. */
const membersOf = (owner) =>
  Array.from(record.words(owner).matchAll(/ ([\w$-]+)(\S*)/g), ([, name, description]) => [name, description]);

/** @type {(name: string) => string | undefined} */
const parentOf = (name) => record.describe('window', name)?.slice(1);

/**
 * @param {string} owner An interface, or nothing for the window.
 * @param {string} name
 * @param {string} description
 * @returns {PropertyDescriptor}
 */
function unmodelled(owner, name, description) {
  if (description.startsWith('=')) return { value: Number(description.slice(1)) };
  const apiOf = (/** @type {any} */ self) => (owner ? `${self?.[Symbol.toStringTag] ?? owner}.${name}` : name);
  if (description === '()') {
    const method = function () {
      refuse(apiOf(this));
    };
    return plain(Object.defineProperty(method, 'name', { value: name }));
  }
  const kind = description.slice(1, -1);
  const isObject = description.startsWith('{') && record.describe(`${kind}.prototype`, 'item') === undefined;
  /** @type {object | undefined} */
  let standIn;
  return {
    get() {
      if (isObject) return (standIn ??= Object.create(standInClass(kind).prototype));
      const read = () => refuse(apiOf(this), 'use a fixed value in its place');
      return description === '#' ? binding('engine').tentatively(read) : read();
    },
    set() {
      refuse(apiOf(this), 'leave the assignment out');
    },
  };
}

/** @type {(prototype: object, name: string) => PropertyDescriptor | undefined} */
function inheritedBy(prototype, name) {
  const parent = Object.getPrototypeOf(prototype);
  if (parent === null || parent === Object.prototype) return undefined;
  return Object.getOwnPropertyDescriptor(parent, name) ?? inheritedBy(parent, name);
}

/**
 * Makes a class the interface of its name, with all the members of that.
 * @template {Function} Class
 * @param {Class} Kind
 * @param {Model} [model]
 */
function expose(Kind, model) {
  const { name, prototype } = Kind;
  Object.defineProperty(prototype, Symbol.toStringTag, { value: name, configurable: true });
  if (record.words(name) !== '') {
    for (const [key, description] of membersOf(name).filter(([each]) => !Object.hasOwn(Kind, each))) {
      Object.defineProperty(Kind, key, { ...unmodelled(name, key, description), enumerable: true, configurable: true });
    }
  }
  record.defer(prototype, `${name}.prototype`, (key, description) => {
    const member = inheritedBy(prototype, key) ?? model?.(key, description) ?? unmodelled(name, key, description);
    Object.defineProperty(prototype, key, { ...member, enumerable: true, configurable: true });
  });
  return Kind;
}

/** @type {(name: string, Parent: any) => any} */
const subclass = (name, Parent) => Object.defineProperty(class extends Parent {}, 'name', { value: name });

/** @type {(Kind: Function, ...mixins: object[]) => void} */
function include(Kind, ...mixins) {
  for (const mixin of mixins) Object.defineProperties(Kind.prototype, Object.getOwnPropertyDescriptors(mixin));
}

/** @type {<Fields>(Kind: Function, fields: Fields) => Fields} */
const instanceOf = (Kind, fields) => Object.setPrototypeOf(fields, Kind.prototype);

/** These could fire an event though the program calls none of their methods. */
const lively = /^(?:FontFaceSet|Navigation|SpeechSynthesis|XMLHttpRequestUpload)$/;

/** @type {Model} */
function listeningInVain(name) {
  const listen = function () {
    if (lively.test(this[Symbol.toStringTag])) refuse(`listening to ${this[Symbol.toStringTag]}`);
  };
  if (/^(?:add|remove)EventListener$/.test(name)) return plain(listen);
  return /^on[a-z]+$/.test(name) ? { get: () => null, set: listen } : undefined;
}

/** @type {Map<string, Function>} */
const standIns = new Map();

/**
 * A class of which nothing is modelled. A program may extend it, and ask `instanceof` of it.
 * @param {string} name
 * @returns {Function}
 */
function standInClass(name) {
  const known = standIns.get(name);
  if (known) return known;
  const Kind = Object.defineProperty(function () { refuse(name); }, 'name', { value: name });
  const parent = parentOf(name);
  if (parent) Object.setPrototypeOf(Kind.prototype, standInClass(parent).prototype);
  standIns.set(name, Kind);
  return binding('work').waive(() => expose(Kind, listeningInVain));
}

module.exports = {
  expose, facts, include, instanceOf, membersOf, parentOf, plain, refuse, standInClass, subclass, unmodelled,
};
