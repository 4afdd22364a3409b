'use strict';

const { namespaces } = require('../constants');
const { domError } = require('../errors');
const { exposeTarget } = require('../handlers');
const { expose, facts, include, refuse } = require('../interfaces');
const { attributeChanged, changeAttribute, exposeId, reflected, settledAttributesOf } = require('./attributes');
const { Node } = require('./node');
const { childMembers, parentMembers, searchMembers } = require('./parents');
const { connected, factory, insert, links, nodeTypes, replaceAll, settle, shallowCopy } = require('./tree');

const [html] = namespaces;
const prefixes = { 'http://www.w3.org/1999/xlink': 'xlink:', 'http://www.w3.org/XML/1998/namespace': 'xml:' };

/**
 * What the program's own element classes need of every element. ./custom_elements sets it on first use.
 * @type {{ hooks?: typeof import('./custom_elements').hooks }}
 */
const customization = {};

const scrolling = () => require('./scrolling');

/** @type {(element: Element, name: string) => string} The names of an HTML element's attributes are in lower case. */
const folded = (element, name) => (element[links].namespace === html ? `${name}`.toLowerCase() : `${name}`);

/** @param {string} name */
function validated(name) {
  if (!/^[^\s/>=]+$/.test(name)) throw domError(`'${name}' is not a valid attribute name.`, 'InvalidCharacterError');
  return name;
}

/** @type {(namespace: string | null, localName: string) => string} */
const qualified = (namespace, localName) =>
  (namespace ? (prefixes[namespace] ?? refuse(`the namespace ${namespace}`, 'use getAttribute')) : '') + localName;

class Attr extends Node {
  name;
  ownerElement;

  /**
   * @param {Element} element
   * @param {string} name
   */
  constructor(element, name) {
    super(nodeTypes.ATTRIBUTE_NODE);
    this.name = name;
    this.ownerElement = element;
  }

  get value() {
    return this.ownerElement.getAttribute(this.name) ?? '';
  }

  set value(text) {
    this.ownerElement.setAttribute(this.name, text);
  }
}

const nameProperty = {
  get() {
    return this.name;
  },
};
const valueProperty = Object.getOwnPropertyDescriptors(Attr.prototype).value;
Object.defineProperties(Attr.prototype, {
  nodeName: nameProperty, localName: nameProperty, nodeValue: valueProperty, textContent: valueProperty,
});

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

class Element extends Node {
  /**
   * @param {string} localName
   * @param {string | null} [namespace]
   */
  constructor(localName, namespace = html) {
    super(nodeTypes.ELEMENT_NODE);
    this[links].localName = localName;
    this[links].namespace = namespace;
    this[links].attributes = new Map();
  }

  get namespaceURI() {
    return this[links].namespace;
  }

  /** @returns {string} */
  get localName() {
    return this[links].localName;
  }

  get tagName() {
    return this[links].namespace === html ? this.localName.toUpperCase() : this.localName;
  }

  get nodeName() {
    return this.tagName;
  }

  get attributes() {
    const { NamedNodeMap, liveList } = require('./collections');
    return liveList(() => this.getAttributeNames().map((name) => new Attr(this, name)), NamedNodeMap);
  }

  /** @param {string} name */
  getAttributeNode(name) {
    return this.hasAttribute(name) ? new Attr(this, folded(this, name)) : null;
  }

  hasAttributes() {
    return this[links].attributes.size > 0;
  }

  /** @returns {string[]} */
  getAttributeNames() {
    return [...settledAttributesOf(this).keys()];
  }

  /** @type {(name: string) => string | null} */
  getAttribute(name) {
    if (name === 'style') settledAttributesOf(this);
    return this[links].attributes.get(folded(this, name)) ?? null;
  }

  /** @param {string} name */
  hasAttribute(name) {
    return this.getAttribute(name) !== null;
  }

  /** @type {(name: string, value: unknown) => void} */
  setAttribute(name, value) {
    changeAttribute(this, this[links].attributes.has(name) ? name : validated(folded(this, name)), `${value}`);
    settle();
  }

  /** @param {string} name */
  removeAttribute(name) {
    if (this.hasAttribute(name)) changeAttribute(this, folded(this, name), null);
    settle();
  }

  /** @type {(namespace: string | null, name: string) => string | null} */
  getAttributeNS(namespace, name) {
    return this[links].attributes.get(qualified(namespace, name)) ?? null;
  }

  /** @type {(namespace: string | null, name: string) => boolean} */
  hasAttributeNS(namespace, name) {
    return this.getAttributeNS(namespace, name) !== null;
  }

  /** @type {(namespace: string | null, name: string, value: unknown) => void} */
  setAttributeNS(namespace, name, value) {
    changeAttribute(this, validated(/^xmlns$|:/.test(name) ? name : qualified(namespace, name)), `${value}`);
    settle();
  }

  /** @type {(namespace: string | null, name: string) => void} */
  removeAttributeNS(namespace, name) {
    this.removeAttribute(qualified(namespace, name));
  }

  /** @type {(name: string, force?: boolean) => boolean} */
  toggleAttribute(name, force = !this.hasAttribute(name)) {
    if (!force) this.removeAttribute(name);
    else if (!this.hasAttribute(name)) this.setAttribute(name, '');
    return Boolean(force);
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
    return require('./serialization').innerMarkupOf(this);
  }

  set innerHTML(text) {
    // Only Chromium upgrades the new elements before it tells the old ones that they have left.
    const upgradesAtOnce = !this.isConnected || binding('loop').browser() === 'chromium';
    replaceAll(this[links].content ?? this, factory.fragment(`${text ?? ''}`, this, upgradesAtOnce));
  }

  /** @returns {string} */
  get outerHTML() {
    return require('./serialization').markupOf(this);
  }

  set outerHTML(text) {
    this.parentNode?.replaceChild(factory.fragment(`${text}`, this.parentNode), this);
  }

  /** @type {(where: string, node: Node) => unknown} */
  insertAdjacentElement(where, node) {
    const [parent, next] = adjacentPlace(this, where);
    if (parent) insert(parent, node, next);
    return parent && node;
  }

  /** @type {(where: string, text: string) => void} */
  insertAdjacentHTML(where, text) {
    this.insertAdjacentElement(where, factory.fragment(`${text}`, adjacentPlace(this, where)[0] ?? this));
  }

  /** @type {(where: string, text: string) => void} */
  insertAdjacentText(where, text) {
    this.insertAdjacentElement(where, factory.text(text));
  }

  /** @returns {number} */
  get scrollTop() {
    return scrolling().scrollTopOf(this);
  }

  set scrollTop(top) {
    scrolling().scrollElement(this, [{ top }]);
  }

  get scrollLeft() {
    return 0;
  }

  set scrollLeft(left) {
    scrolling().scrollElement(this, [{ left }]);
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

  /** @type {(keyframes: unknown, options?: any) => unknown} */
  animate(_keyframes, options) {
    return require('./web_animations').animate(this, options);
  }

  getBoundingClientRect() {
    return scrolling().clientRectOf(this);
  }

  [connected]() {
    exposeId(this[links].attributes.get('id'));
  }

  /** @type {(name: string, oldValue: string | null, value: string | null) => void} */
  [attributeChanged](_name, _oldValue, _value) {}

  /** @param {boolean} isInert */
  [shallowCopy](isInert) {
    const copy = factory.element(this.localName, this[links].namespace, isInert);
    for (const [name, value] of this[links].attributes) changeAttribute(copy, name, value);
    customization.hooks?.mayUpgrade(copy);
    return copy;
  }
}

include(Element, parentMembers, searchMembers, childMembers);

const withoutShadows = facts({ shadowRoot: null, assignedSlot: null, prefix: null });

/**
 * The members that are made on demand, for any kind of element.
 * @type {import('../interfaces').Model}
 */
function elementMember(name, description) {
  if (!/^(?:offset|client|scroll)(?:Width|Height|Top|Left)$/.test(name)) {
    return reflected(name, description) ?? withoutShadows(name, description);
  }
  return {
    get() {
      return scrolling().measure(this, name);
    },
  };
}

expose(Attr, facts({ specified: true }));
exposeTarget(Element, elementMember);

module.exports = { Attr, Element, customization, elementMember };
