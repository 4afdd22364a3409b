// @globals Node
// Nodes, and the two algorithms that change a tree: https://dom.spec.whatwg.org/#mutation-algorithms
'use strict';

const { EventTarget } = require('../../shared/event_target');
const { nextOnPath } = require('../listeners');
const { domError } = require('../refusals');

const loop = binding('loop');

/**
 * @typedef {object} Mutation
 * @property {'childList' | 'attributes' | 'characterData'} type
 * @property {any} target
 * @property {Node[]} [added]
 * @property {Node[]} [removed]
 * @property {Node | null} [previous]
 * @property {Node | null} [next]
 * @property {string} [name]
 * @property {string | null} [oldValue]
 */

const nodeTypes = { ELEMENT_NODE: 1, TEXT_NODE: 3, COMMENT_NODE: 8, DOCUMENT_NODE: 9, DOCUMENT_FRAGMENT_NODE: 11 };

const inspectCustom = Symbol.for('nodejs.util.inspect.custom');
/** A node's own state, such as its place in its tree. */
const links = Symbol('links');
/** Where the parser found a node. */
const place = Symbol('place');
/** Methods that a kind of node may have: it is now in the document, has left it, or has new children there. */
const connected = Symbol('connected');
const disconnected = Symbol('disconnected');
const childrenChanged = Symbol('childrenChanged');
/** A method that gives a copy without children. */
const shallowCopy = Symbol('shallowCopy');

/** @type {{ mutation?: (mutation: Mutation) => void, layout?: () => void }} Set once the program observes. */
const watchers = {};
/** `version` rises with each change to any node. */
const treeState = { version: 0, isParsing: false };

/** @param {Mutation} mutation */
function noteMutation(mutation) {
  treeState.version += 1;
  watchers.mutation?.(mutation);
  if (!mutation.target[links].isConnected) return;
  loop.invalidate();
  watchers.layout?.();
}

/** @type {(node: Node, root: Node) => any} In tree order, or null after the last. */
function nextInSubtree(node, root) {
  let next = node[links].first;
  for (let outer = node; !next && outer !== root; outer = outer[links].parent) next = outer[links].next;
  return next;
}

/**
 * A node and all inside it, in tree order.
 * @param {Node} root
 * @returns {any[]}
 */
function subtreeOf(root) {
  const nodes = [];
  for (let node = root; node; node = nextInSubtree(node, root)) nodes.push(node);
  return nodes;
}

/** @type {(parent: Node) => any[]} */
function childrenOf(parent) {
  const nodes = [];
  for (let node = parent[links].first; node; node = node[links].next) nodes.push(node);
  return nodes;
}

/**
 * Gives the nodes whose state it changed.
 * @param {Node[]} roots
 * @param {boolean} isConnected
 */
function setConnected(roots, isConnected) {
  const nodes = roots.filter((root) => root[links].isConnected !== isConnected).flatMap(subtreeOf);
  for (const node of nodes) node[links].isConnected = isConnected;
  return nodes;
}

/** @type {(parent: Node, previous: Node | null, next: Node | null) => void} */
function join(parent, previous, next) {
  if (previous) previous[links].next = next;
  else parent[links].first = next;
  if (next) next[links].previous = previous;
  else parent[links].last = previous;
}

/**
 * Puts `added`, which have no parent, in the place of `removed`, which are the children just before `next`.
 * Gives the steps that follow, which may run the program's code.
 * @param {Node} parent
 * @param {{ added?: Node[], removed?: Node[], next: Node | null }} change
 */
function splice(parent, { added = [], removed = [], next }) {
  if (added.length + removed.length === 0) return () => {};
  const first = removed[0] ?? next;
  const previous = first ? first[links].previous : parent[links].last;
  for (const node of removed) Object.assign(node[links], { parent: null, previous: null, next: null });
  let last = previous;
  for (const node of added) {
    node[links].parent = parent;
    join(parent, last, node);
    last = node;
  }
  join(parent, last, next);
  const gone = setConnected(removed, false);
  const come = setConnected(added, parent[links].isConnected);
  noteMutation({ type: 'childList', target: parent, added, removed, previous, next });
  return () => {
    for (const node of gone) node[disconnected]?.();
    if (parent[links].isConnected) parent[childrenChanged]?.();
    for (const node of come) if (node[links].isConnected) node[connected]?.();
  };
}

/**
 * Appends a new node with no effect beyond the tree, as loading a built-in module must.
 * @type {(parent: Node, node: any) => any}
 */
function plant(parent, node) {
  Object.assign(node[links], { parent, isConnected: parent[links].isConnected });
  join(parent, parent[links].last, node);
  join(parent, node, null);
  return node;
}

/** @type {(node: Node) => () => void} */
const detach = (node) =>
  splice(node[links].parent, { removed: node[links].parent ? [node] : [], next: node[links].next });

/**
 * Moves a node, or a fragment's children, before `next` or in the place of `removed`.
 * @param {Node} parent
 * @param {any} node
 * @param {Node | null} next
 * @param {Node[]} [removed]
 */
function insert(parent, node, next, removed = []) {
  if (!(node instanceof Node)) throw new TypeError("parameter 1 is not of type 'Node'.");
  if (node === parent || (node[links].first && node.contains(parent)) || 'data' in parent[links]) {
    throw domError('The new child cannot be inserted here.', 'HierarchyRequestError');
  }
  const isFragment = node.nodeType === nodeTypes.DOCUMENT_FRAGMENT_NODE;
  const added = isFragment ? childrenOf(node) : [node];
  const before = next === node ? node[links].next : next;
  const afterLeaving = isFragment ? splice(node, { removed: added, next: null }) : detach(node);
  const afterComing = splice(parent, { added, removed: removed.filter((each) => each !== node), next: before });
  afterLeaving();
  afterComing();
}

/** @type {(parent: Node, node: Node | null) => void} */
function replaceAll(parent, node) {
  if (node) insert(parent, node, null, childrenOf(parent));
  else splice(parent, { removed: childrenOf(parent), next: null })();
}

/** @type {(parent: Node, child: Node) => void} */
function requireChild(parent, child) {
  if (!(child instanceof Node)) throw new TypeError("The child is not of type 'Node'.");
  if (child[links].parent !== parent) throw domError('The node is not a child of this node.', 'NotFoundError');
}

class Node extends EventTarget {
  /** @type {Record<string, any>} */
  [links] = { parent: null, first: null, last: null, previous: null, next: null };

  /** @param {number} nodeType */
  constructor(nodeType) {
    super();
    Object.assign(this[links], { nodeType, isConnected: nodeType === nodeTypes.DOCUMENT_NODE });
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
    return this.nodeType === nodeTypes.DOCUMENT_NODE ? null : require('./document').document;
  }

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

  /** @returns {string} */
  get textContent() {
    return subtreeOf(this)
      .map((node) => (node.nodeType === nodeTypes.TEXT_NODE ? node.data : ''))
      .join('');
  }

  set textContent(value) {
    const text = `${value ?? ''}`;
    replaceAll(this, text === '' ? null : new (require('./text').Text)(text));
  }

  hasChildNodes() {
    return this.firstChild !== null;
  }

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
    return this.insertBefore(node, null);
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
    insert(this, node, child.nextSibling, [child]);
    return child;
  }

  /** @param {Node} child */
  removeChild(child) {
    requireChild(this, child);
    detach(child)();
    return child;
  }

  cloneNode(deep = false) {
    const copy = this[shallowCopy]();
    if (deep) for (const child of childrenOf(this)) insert(copy, child.cloneNode(true), null);
    return copy;
  }

  /** @param {string} _type */
  [nextOnPath](_type) {
    return this.parentNode;
  }

  [inspectCustom]() {
    return Reflect.get(this, 'outerHTML') ?? Reflect.get(this, 'nodeName');
  }
}

Object.assign(Node, nodeTypes);
Object.assign(Node.prototype, nodeTypes);
require('../refusals').refuseMembers(Node.prototype, 'Node', ['compareDocumentPosition', 'isEqualNode', 'normalize']);

/**
 * Text of the program's, placed at the node that holds it, or else at the call that made the node run.
 * @param {Node} node
 * @param {string} text
 * @returns {ScriptSource}
 */
function sourceOf(node, text) {
  const { line = 1, column = 1 } = node[place] ?? binding('engine').callSites()[0] ?? {};
  return { text, file: binding('files').entry(), line, column };
}

/**
 * @template Result
 * @param {() => Result} parse
 */
function whileParsing(parse) {
  treeState.isParsing = true;
  const result = parse();
  treeState.isParsing = false;
  return result;
}

module.exports = {
  Node, childrenChanged, childrenOf, connected, disconnected, insert, links, nextInSubtree, nodeTypes, noteMutation,
  place, plant, replaceAll, shallowCopy, sourceOf, subtreeOf, treeState, watchers, whileParsing,
};
