// @globals DOMTokenList
// Changes to attributes, and the properties that stand for them.
'use strict';

const { expose, refuse } = require('../interfaces');
const { documentState, links, noteMutation, watchers } = require('./tree');

/** @typedef {import('./element').Element} Element */

const dashed = (/** @type {string} */ name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** A method that a kind of element may have, called with an attribute's name, old value and new value. */
const attributeChanged = Symbol('attributeChanged');

const namedElements = Object.getPrototypeOf(globalThis);

/**
 * Makes `owner[name]` find an element, until something is assigned to it.
 * @type {(owner: object, name: string | null | undefined, find: (self: any) => unknown) => void}
 */
function exposeName(owner, name, find) {
  if (!name || name in owner) return;
  Object.defineProperty(owner, name, {
    get() {
      return find(this) ?? undefined;
    },
    set(value) {
      Object.defineProperty(this, name, { value, writable: true, enumerable: true, configurable: true });
    },
    configurable: true,
  });
}

/** @param {string | null | undefined} id */
const exposeId = (id) => exposeName(namedElements, id, () => documentState.document.getElementById(id));

/** @type {(css: string, element?: Element) => void} For a style sheet, or what is about to be an element's style. */
function noteStyles(css, element) {
  if (watchers.style || !binding('work').waive(() => /transition|animation/i.test(css))) return;
  require('./css_animations').watchStyles(element);
}

/**
 * Chromium adds the attribute that `element.style` stands for only once something looks for it, so after any others.
 * @type {(element: Element) => Map<string, string>}
 */
function settledAttributesOf(element) {
  element[links].isStylePending = false;
  return element[links].attributes;
}

/** @type {(element: Element, name: string, value: string | null) => void} It is left to `settle`. */
function changeAttribute(element, name, value) {
  const { attributes, isStylePending } = element[links];
  const oldValue = attributes.get(name) ?? null;
  if (name === 'style' && value !== null) noteStyles(value, element);
  if (value === null) attributes.delete(name);
  else attributes.set(name, value);
  if (!watchers.style) element[links].hasChangedInPlace = element[links].isConnected;
  const style = isStylePending && attributes.get('style');
  if (style && attributes.delete('style')) attributes.set('style', style);
  noteMutation({ type: 'attributes', target: element, name, oldValue });
  if (name === 'id' && element.isConnected) exposeId(value);
  element[attributeChanged](name, oldValue, value);
}

class DOMTokenList {
  #element;
  #attribute;
  /** @type {{ value: string, names: string[] }} */
  #parsed = { value: '', names: [] };

  /**
   * @param {Element} element
   * @param {string} attribute
   */
  constructor(element, attribute) {
    this.#element = element;
    this.#attribute = attribute;
  }

  get value() {
    return this.#element.getAttribute(this.#attribute) ?? '';
  }

  set value(text) {
    this.#element.setAttribute(this.#attribute, text);
  }

  get length() {
    return this.#names().length;
  }

  /** @param {number} index */
  item(index) {
    return this.#names()[index] ?? null;
  }

  /** @param {string} name */
  contains(name) {
    return this.#names().includes(`${name}`);
  }

  /** @param {string[]} names */
  add(...names) {
    this.#write(this.#names().concat(names.map(String)));
  }

  /** @param {string[]} names */
  remove(...names) {
    const unwanted = names.map(String);
    this.#write(this.#names().filter((name) => !unwanted.includes(name)));
  }

  /** @type {(name: string, force?: boolean) => boolean} */
  toggle(name, force = !this.contains(name)) {
    if (Boolean(force) !== this.contains(name)) this[force ? 'add' : 'remove'](name);
    return Boolean(force);
  }

  /** @type {(name: string, replacement: string) => boolean} */
  replace(name, replacement) {
    if (!this.contains(name)) return false;
    this.#write(this.#names().map((each) => (each === name ? replacement : each)));
    return true;
  }

  /** @param {(name: string) => void} visit */
  forEach(visit) {
    this.#names().forEach(visit);
  }

  toString() {
    return this.value;
  }

  values() {
    return this.#names().values();
  }

  [Symbol.iterator]() {
    return this.values();
  }

  #names() {
    const { value } = this;
    if (value !== this.#parsed.value) this.#parsed = { value, names: [...new Set(value.match(/\S+/g))] };
    return this.#parsed.names;
  }

  /** @param {string[]} names */
  #write(names) {
    if (names.length === 0 && !this.#element.hasAttribute(this.#attribute)) return;
    this.value = names.filter((name, index) => names.indexOf(name) === index).join(' ');
  }
}

/** What a list or a style inherits last: an index is a call of its `item`. */
const indexed = new Proxy(Object.prototype, {
  get: (base, key, self) => (/^\d+$/.test(String(key)) ? self.item(key) || undefined : Reflect.get(base, key, self)),
});
Object.setPrototypeOf(expose(DOMTokenList).prototype, indexed);

/** @param {Element} element */
function datasetOf(element) {
  const attributeOf = (/** @type {string | symbol} */ key) => `data-${dashed(String(key))}`;
  const read = (/** @type {string | symbol} */ key) => element.getAttribute(attributeOf(key)) ?? undefined;
  return new Proxy(
    {},
    {
      get: (base, key) => read(key) ?? base[key],
      has: (_, key) => read(key) !== undefined,
      set: (_, key, value) => (element.setAttribute(attributeOf(key), value), true),
      deleteProperty: (_, key) => (element.removeAttribute(attributeOf(key)), true),
      ownKeys: () =>
        element
          .getAttributeNames()
          .filter((name) => name.startsWith('data-'))
          .map((name) => name.slice('data-'.length).replace(/-([a-z])/g, (_, letter) => letter.toUpperCase())),
      getOwnPropertyDescriptor: (_, key) =>
        read(key) === undefined
          ? undefined
          : { value: read(key), writable: true, enumerable: true, configurable: true },
    },
  );
}

/**
 * A property that reflects an attribute: https://html.spec.whatwg.org/#reflect
 * @type {import('../interfaces').Model}
 */
function reflected(name, description) {
  if (!description.startsWith(':')) return undefined;
  const [kind, attribute, fallback, ...keywords] = description.slice(1).split(',');
  /** @type {Record<string, (text: string | null, element: Element) => unknown>} Undefined if it is unknown. */
  const readers = {
    flag: (text) => text !== null,
    tokens: (_, element) => (element[links][name] ??= new DOMTokenList(element, attribute)),
    url: (text) => {
      const { absoluteUrl, address } = require('../urls');
      return fallback === 'page' && !text ? address.href : text === null ? '' : (absoluteUrl(text) ?? text);
    },
    text: (text) => text ?? JSON.parse(fallback),
    number: (text) => (text === null ? Number(fallback) : /^[1-9]\d{0,2}$/.test(text) ? Number(text) : undefined),
    keyword: (text) => (text === null ? JSON.parse(fallback) : keywords.find((each) => each === text.toLowerCase())),
  };
  const read = readers[kind];
  return /** @satisfies {ThisType<Element>} */ ({
    get() {
      const text = this[links].attributes.get(attribute) ?? null;
      const value = read(text, this);
      if (value !== undefined) return value;
      return refuse(`${this[Symbol.toStringTag]}.${name} for ${attribute}="${text}"`, 'use getAttribute');
    },
    set(/** @type {unknown} */ value) {
      if (kind === 'flag' ? !value : value == null && fallback === 'null') this.removeAttribute(attribute);
      else this.setAttribute(attribute, kind === 'flag' ? '' : value);
    },
  });
}

module.exports = {
  DOMTokenList, attributeChanged, changeAttribute, dashed, datasetOf, exposeId, exposeName, indexed, noteStyles,
  reflected, settledAttributesOf,
};
