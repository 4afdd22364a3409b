// @globals Element
'use strict';

const { namedElements } = require('../global_scope');
const { domError, refuseMembers } = require('../refusals');
const { ParentNode, addChildMembers } = require('./parents');
const {
  connected, insert, links, newText, nodeTypes, noteMutation, replaceAll, settle, shallowCopy,
} = require('./tree');

/** A method that a kind of element may have, called with an attribute's name, old value and new value. */
const attributeChanged = Symbol('attributeChanged');

/**
 * What the program's own element classes need of every element. ./custom_elements sets it on first use.
 * @type {{ hooks?: typeof import('./custom_elements').hooks }}
 */
const customization = {};

const markup = () => require('./markup');
const scrolling = () => require('./scrolling');

/**
 * Makes `window[id]` find the element with that id.
 * @param {string | null} id
 */
function exposeId(id) {
  if (!id || id in namedElements) return;
  Object.defineProperty(namedElements, id, {
    get: () => require('./document').document.getElementById(id) ?? undefined,
    set(value) {
      Object.defineProperty(globalThis, id, { value, writable: true, enumerable: true, configurable: true });
    },
    configurable: true,
  });
}

/** @param {string} name As the program gave it. */
function attributeNameOf(name) {
  if (!/^[^\s/>=]+$/.test(name)) throw domError(`'${name}' is not a valid attribute name.`, 'InvalidCharacterError');
  return `${name}`.toLowerCase();
}

/** @type {(element: Element, name: string, value: string | null) => void} It is left to `settle`. */
function changeAttribute(element, name, value) {
  const { attributes } = element[links];
  const oldValue = attributes.get(name) ?? null;
  if (value === null) attributes.delete(name);
  else attributes.set(name, value);
  noteMutation({ type: 'attributes', target: element, name, oldValue });
  if (name === 'id' && element.isConnected) exposeId(value);
  element[attributeChanged]?.(name, oldValue, value);
}

/**
 * The parent and the next child of a place such as "beforeend".
 * @param {Element} element
 * @param {string} where
 */
function adjacentPlace(element, where) {
  const { parentNode, firstChild, nextSibling } = element;
  const places = {
    beforebegin: [parentNode, element],
    afterbegin: [element, firstChild],
    beforeend: [element, null],
    afterend: [parentNode, nextSibling],
  };
  const found = places[where.toLowerCase()];
  if (!found) throw domError(`'${where}' is not a position.`, 'SyntaxError');
  return found;
}

class Element extends ParentNode {
  /** @param {string} localName */
  constructor(localName) {
    super(nodeTypes.ELEMENT_NODE);
    this[links].localName = localName;
    this[links].attributes = new Map();
  }

  /** @returns {string} */
  get localName() {
    return this[links].localName;
  }

  get tagName() {
    return this.localName.toUpperCase();
  }

  get nodeName() {
    return this.tagName;
  }

  get attributes() {
    return Array.from(this[links].attributes, ([name, value]) => ({ name, value }));
  }

  hasAttributes() {
    return this[links].attributes.size > 0;
  }

  /** @returns {string[]} */
  getAttributeNames() {
    return [...this[links].attributes.keys()];
  }

  /** @type {(name: string) => string | null} */
  getAttribute(name) {
    return this[links].attributes.get(`${name}`.toLowerCase()) ?? null;
  }

  /** @param {string} name */
  hasAttribute(name) {
    return this.getAttribute(name) !== null;
  }

  /** @type {(name: string, value: unknown) => void} */
  setAttribute(name, value) {
    changeAttribute(this, this[links].attributes.has(name) ? name : attributeNameOf(name), `${value}`);
    settle();
  }

  /** @param {string} name */
  removeAttribute(name) {
    if (this.hasAttribute(name)) changeAttribute(this, `${name}`.toLowerCase(), null);
    settle();
  }

  /** @type {(name: string, force?: boolean) => boolean} */
  toggleAttribute(name, force = !this.hasAttribute(name)) {
    if (!force) this.removeAttribute(name);
    else if (!this.hasAttribute(name)) this.setAttribute(name, '');
    return Boolean(force);
  }

  get classList() {
    return (this[links].classList ??= new (require('./attribute_views').ClassList)(this));
  }

  /** @param {string} selector */
  matches(selector) {
    return require('./selectors').matcherOf(selector, this)(this);
  }

  /** @type {(selector: string) => Element | null} */
  closest(selector) {
    return this.matches(selector) ? this : (this.parentElement?.closest(selector) ?? null);
  }

  /** @returns {string} */
  get innerHTML() {
    return markup().innerMarkupOf(this);
  }

  set innerHTML(text) {
    // Only Chromium upgrades the new elements before it tells the old ones that they have left.
    const upgradesAtOnce = !this.isConnected || binding('loop').browser() === 'chromium';
    replaceAll(markup().holderOf(this), markup().parseFragment(`${text ?? ''}`, this, upgradesAtOnce));
  }

  /** @returns {string} */
  get outerHTML() {
    return markup().markupOf(this);
  }

  set outerHTML(text) {
    this.parentNode?.replaceChild(markup().parseFragment(`${text}`, this.parentNode), this);
  }

  /** @type {(where: string, node: import('./tree').Node) => unknown} */
  insertAdjacentElement(where, node) {
    const [parent, next] = adjacentPlace(this, where);
    if (parent) insert(parent, node, next);
    return parent && node;
  }

  /** @type {(where: string, text: string) => void} */
  insertAdjacentHTML(where, text) {
    this.insertAdjacentElement(where, markup().parseFragment(`${text}`, adjacentPlace(this, where)[0] ?? this));
  }

  /** @type {(where: string, text: string) => void} */
  insertAdjacentText(where, text) {
    this.insertAdjacentElement(where, newText(text));
  }

  /** @returns {number} */
  get scrollTop() {
    return scrolling().scrollTopOf(this);
  }

  set scrollTop(top) {
    scrolling().scrollElement(this, [{ top }]);
  }

  /** @param {unknown[]} values */
  scrollTo(...values) {
    scrolling().scrollElement(this, values);
  }

  /** @param {unknown[]} values */
  scroll(...values) {
    this.scrollTo(...values);
  }

  /** @param {unknown[]} values */
  scrollBy(...values) {
    scrolling().scrollElement(this, values, this.scrollTop);
  }

  /** @param {unknown} [options] */
  scrollIntoView(options) {
    scrolling().scrollIntoView(this, options);
  }

  getBoundingClientRect() {
    return scrolling().clientRectOf(this);
  }

  [connected]() {
    exposeId(this.getAttribute('id'));
  }

  /** @param {boolean} isInert */
  [shallowCopy](isInert) {
    const copy = require('./html_elements').createPlainElement(this.localName, isInert);
    for (const [name, value] of this[links].attributes) changeAttribute(copy, name, value);
    customization.hooks?.mayUpgrade(copy);
    return copy;
  }
}

addChildMembers(Element.prototype);
for (const name of ['offsetWidth', 'offsetHeight', 'offsetTop', 'clientWidth', 'clientHeight', 'scrollHeight']) {
  Object.defineProperty(Element.prototype, name, {
    get() {
      return scrolling().measure(this, name);
    },
    configurable: true,
  });
}
refuseMembers(Element.prototype, 'Element', [
  'animate', 'getAnimations', 'attachShadow', 'requestFullscreen', 'setPointerCapture', 'getClientRects', 'offsetLeft',
  'offsetParent', 'scrollLeft', 'scrollWidth', 'checkVisibility', 'moveBefore', 'setAttributeNS', 'showPopover',
  'hidePopover', 'togglePopover', 'attachInternals', 'clientLeft', 'clientTop', 'getAttributeNS', 'getAttributeNode',
  'getHTML', 'setHTML', 'setHTMLUnsafe', 'outerText', 'releasePointerCapture', 'requestPointerLock',
]);

module.exports = { Element, attributeChanged, changeAttribute, customization };
