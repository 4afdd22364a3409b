// @globals CSSStyleDeclaration getComputedStyle
// `element.style`, and the result of `getComputedStyle`.
'use strict';

const { domError } = require('../errors');
const { expose, refuse } = require('../interfaces');
const { changeAttribute, dashed, indexed } = require('./attributes');
const { declarationsIn } = require('./style_sheets');
const { isElement, links, settle } = require('./tree');

const record = binding('interfaces');

const importance = /\s*!\s*important$/i;
const lengthProperty = /^(?:(?:m..-)?(?:width|height)|top|right|bottom|left|margin.*|padding.*)$/;

/** @param {import('./style_sheets').Declarations} declarations */
const textOf = (declarations) => Array.from(declarations, ([name, value]) => `${name}: ${value};`).join(' ');

/** @param {string} name As in "WebkitBoxFlex" or "background-color". */
function propertyOf(name) {
  const camel = name.replace(/^-|-([a-z])/g, (_, letter = '') => letter.toUpperCase()).replace(/^Webkit/, 'webkit');
  if (record.describe('style', camel) === undefined) return undefined;
  return dashed(camel).replace(/^webkit/, '-webkit');
}

/** @param {string | symbol} key Gives every style that property, if CSS has it. */
function define(key) {
  const name = typeof key === 'string' && propertyOf(key);
  if (!name) return false;
  return Reflect.defineProperty(CSSStyleDeclaration.prototype, key, {
    get() {
      return this.getPropertyValue(name);
    },
    set(value) {
      this.setProperty(name, value);
    },
    configurable: true,
  });
}

/** What a style inherits from. A property of CSS comes here only the first time that it is named. */
const properties = new Proxy(indexed, {
  has: (base, key) => key in base || define(key),
  get: (base, key, self) => (define(key) ? self[key] : Reflect.get(base, key, self)),
  set: (base, key, value, self) => Reflect.set(define(key) ? self : base, key, value, self),
});

class CSSStyleDeclaration {
  #element;
  #isComputed;

  /** @param {import('./element').Element} element */
  constructor(element, isComputed = false) {
    this.#element = element;
    this.#isComputed = isComputed;
  }

  get cssText() {
    return this.#isComputed ? '' : textOf(this.#read());
  }

  set cssText(text) {
    this.#write(declarationsIn(`${text}`));
  }

  get cssFloat() {
    return this.getPropertyValue('float');
  }

  set cssFloat(value) {
    this.setProperty('float', value);
  }

  get length() {
    return this.#read().size;
  }

  /** @param {number} index */
  item(index) {
    return [...this.#read().keys()][index] ?? '';
  }

  /** @param {string} name */
  getPropertyValue(name) {
    if (this.#isComputed) return require('./cascade').computedValueOf(this.#element, name);
    return this.#read().get(name)?.replace(importance, '') ?? '';
  }

  /** @param {string} name */
  getPropertyPriority(name) {
    return importance.test(this.#read().get(name) ?? '') ? 'important' : '';
  }

  /** @type {(name: string, value: unknown, priority?: string) => void} */
  setProperty(name, given, priority) {
    const text = `${given ?? ''}`.trim();
    const isLength = lengthProperty.test(name);
    if (isLength && Number(text)) return;
    const value = (isLength && text === '0' ? '0px' : text) + (text && priority ? ' !important' : '');
    const declarations = this.#read();
    if (value === (declarations.get(name) ?? '')) return;
    if (value === '') declarations.delete(name);
    else declarations.set(name, value);
    this.#write(declarations);
  }

  /** @param {string} name */
  removeProperty(name) {
    const value = this.getPropertyValue(name);
    this.setProperty(name, '');
    return value;
  }

  #read() {
    if (this.#isComputed) refuse('the list of computed properties', 'read those that you need by name');
    return declarationsIn(this.#element[links].attributes.get('style') ?? '');
  }

  /** @param {import('./style_sheets').Declarations} declarations */
  #write(declarations) {
    if (this.#isComputed) throw domError('These styles are computed.', 'NoModificationAllowedError');
    const state = this.#element[links];
    if (!state.attributes.has('style')) state.isStylePending = binding('loop').browser() === 'chromium';
    changeAttribute(this.#element, 'style', textOf(declarations));
    settle();
  }
}

Object.setPrototypeOf(expose(CSSStyleDeclaration).prototype, properties);

/** @type {(element: import('./element').Element, pseudoElement?: string) => CSSStyleDeclaration} */
function getComputedStyle(element, pseudoElement) {
  if (!isElement(element)) throw new TypeError("Failed to execute 'getComputedStyle': parameter 1 is not an Element.");
  if (pseudoElement) refuse('the computed style of a pseudo-element');
  return new CSSStyleDeclaration(element, true);
}

module.exports = { CSSStyleDeclaration, getComputedStyle };
