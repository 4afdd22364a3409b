// `classList`, `dataset` and `style`, each of which is a view of attributes.
'use strict';

/** @typedef {import('./element').Element} Element */

const dashed = (/** @type {string} */ name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

class ClassList {
  #element;
  /** @type {{ value: string, names: string[] }} */
  #parsed = { value: '', names: [] };

  /** @param {Element} element */
  constructor(element) {
    this.#element = element;
  }

  get value() {
    return this.#element.getAttribute('class') ?? '';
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
    if (names.length > 0 || this.#element.hasAttribute('class')) {
      this.#element.setAttribute('class', names.filter((name, index) => names.indexOf(name) === index).join(' '));
    }
  }
}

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
 * @param {string} text As in "width: 10px; color: red".
 * @returns {Map<string, string>}
 */
const declarationsIn = (text) =>
  new Map(
    Array.from(text.matchAll(/([\w-]+)\s*:\s*((?:\([^)]*\)|[^;])*)/g), ([, name, value]) => [
      name.toLowerCase(),
      value.trim(),
    ]),
  );

/** @param {Map<string, string>} declarations */
const textOfDeclarations = (declarations) =>
  Array.from(declarations, ([name, value]) => `${name}: ${value};`).join(' ');

/** @param {Element} element */
function styleOf(element) {
  const read = () => declarationsIn(element.getAttribute('style') ?? '');
  const methods = {
    get cssText() {
      return textOfDeclarations(read());
    },
    set cssText(text) {
      element.setAttribute('style', textOfDeclarations(declarationsIn(`${text}`)));
    },
    getPropertyValue: (/** @type {string} */ name) => read().get(name) ?? '',
    removeProperty: (/** @type {string} */ name) => methods.setProperty(name, ''),
    setProperty(/** @type {string} */ name, /** @type {unknown} */ given) {
      const value = `${given ?? ''}`.trim();
      const lacksUnit =
        /^(?:(?:m..-)?(?:width|height)|top|left|margin.*|padding.*)$/.test(name) && Boolean(Number(value));
      const declarations = read();
      if (lacksUnit || value === (declarations.get(name) ?? '')) return;
      if (value === '') declarations.delete(name);
      else declarations.set(name, value);
      element.setAttribute('style', textOfDeclarations(declarations));
    },
  };
  return new Proxy(methods, {
    get: (_, key) => (key in methods || typeof key === 'symbol' ? methods[key] : methods.getPropertyValue(dashed(key))),
    set(_, key, value) {
      if (key === 'cssText') methods.cssText = value;
      else methods.setProperty(dashed(String(key)), value);
      return true;
    },
  });
}

module.exports = { ClassList, dashed, datasetOf, declarationsIn, styleOf };
