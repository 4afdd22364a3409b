'use strict';

const { EventTarget } = require('../event_target');
const { domError } = require('../errors');
const { expose, refuse } = require('../interfaces');
const { nextOnPath } = require('../listeners');
const {
  childrenOf, clone, detach, documentState, factory, insert, isNode, links, nodeTypes, replaceAll, settle, subtreeOf,
} = require('./tree');

const inspectCustom = Symbol.for('nodejs.util.inspect.custom');

/** @type {(parent: Node, child: Node) => void} */
function requireChild(parent, child) {
  if (!isNode(child)) throw new TypeError("The child is not of type 'Node'.");
  if (child[links].parent !== parent) throw domError('The node is not a child of this node.', 'NotFoundError');
}

/** @param {any} node */
function contentOf(node) {
  const { nodeType, localName, namespace, data, attributes } = node[links];
  const pairs = [...(attributes ?? [])].sort();
  return JSON.stringify([nodeType, localName, namespace, data, pairs, childrenOf(node).length]);
}

class Node extends EventTarget {
  /** @param {number} nodeType */
  constructor(nodeType) {
    super();
    const isConnected = nodeType === nodeTypes.DOCUMENT_NODE;
    /** @type {Record<string, any>} An inert node belongs to a template, where it neither loads nor is upgraded. */
    this[links] = {
      nodeType, isConnected, isInert: false, parent: null, first: null, last: null, previous: null, next: null,
    };
  }

  /** @returns {number} */
  get nodeType() {
    return this[links].nodeType;
  }

  /** @returns {boolean} */
  get isConnected() {
    return this[links].isConnected;
  }

  get ownerDocument() {
    return this.nodeType === nodeTypes.DOCUMENT_NODE ? null : documentState.document;
  }

  get baseURI() {
    return require('../urls').baseUrl();
  }

  /** @returns {string | null} */
  get nodeValue() {
    return null;
  }

  set nodeValue(_ignored) {}

  get parentNode() {
    return this[links].parent;
  }

  get parentElement() {
    return this.parentNode?.nodeType === nodeTypes.ELEMENT_NODE ? this.parentNode : null;
  }

  get firstChild() {
    return this[links].first;
  }

  get lastChild() {
    return this[links].last;
  }

  get previousSibling() {
    return this[links].previous;
  }

  get nextSibling() {
    return this[links].next;
  }

  get childNodes() {
    return (this[links].childNodes ??= require('./collections').liveList(() => childrenOf(this)));
  }

  /** @returns {any} */
  get textContent() {
    return subtreeOf(this)
      .map((node) => (node.nodeType === nodeTypes.TEXT_NODE ? node.data : ''))
      .join('');
  }

  set textContent(value) {
    const text = `${value ?? ''}`;
    replaceAll(this, text === '' ? null : factory.text(text));
  }

  /** @param {unknown} other */
  isSameNode(other) {
    return other === this;
  }

  /** @param {Node | null} other */
  isEqualNode(other) {
    return other !== null && `${subtreeOf(this).map(contentOf)}` === `${subtreeOf(other).map(contentOf)}`;
  }

  /** @param {Node} other */
  compareDocumentPosition(other) {
    const [precedes, follows, contains, isContained] = [2, 4, 8, 16];
    if (other === this) return 0;
    if (other.contains(this)) return contains + precedes;
    if (this.contains(other)) return isContained + follows;
    const nodes = subtreeOf(this.getRootNode());
    if (!nodes.includes(other)) refuse('the order of nodes in different trees', 'test isConnected first');
    return nodes.indexOf(other) < nodes.indexOf(this) ? precedes : follows;
  }

  hasChildNodes() {
    return this.firstChild !== null;
  }

  /** @returns {any} */
  getRootNode() {
    return this.parentNode?.getRootNode() ?? this;
  }

  /** @param {Node | null} other */
  contains(other) {
    let node = other;
    while (node && node !== this) node = node.parentNode;
    return node === this;
  }

  /** @param {Node} node */
  appendChild(node) {
    insert(this, node, null);
    return node;
  }

  /** @type {(node: Node, next: Node | null) => Node} */
  insertBefore(node, next) {
    if (next) requireChild(this, next);
    insert(this, node, next ?? null);
    return node;
  }

  /** @type {(node: Node, child: Node) => Node} */
  replaceChild(node, child) {
    requireChild(this, child);
    insert(this, node, child.nextSibling, node === child ? [] : [child]);
    return child;
  }

  /** @param {Node} child */
  removeChild(child) {
    requireChild(this, child);
    settle(detach(child));
    return child;
  }

  cloneNode(deep = false) {
    return clone(this, deep, this[links].isInert);
  }

  /** @param {string} _type */
  [nextOnPath](_type) {
    return this.parentNode;
  }

  [inspectCustom]() {
    return Reflect.get(this, 'outerHTML') ?? Reflect.get(this, 'nodeName');
  }
}

expose(Node);

module.exports = { Node };
