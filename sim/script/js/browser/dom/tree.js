// @globals Node
// Nodes, and the two algorithms that change a tree: https://dom.spec.whatwg.org/#mutation-algorithms
'use strict';

const { EventTarget } = require('../../shared/event_target');
const { nextOnPath } = require('../listeners');
const { domError, refuseMembers } = require('../refusals');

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
/**
 * Methods that a kind of node may have, which run none of the program's code: it is now in the document, has left it,
 * or has left the content of a template.
 */
const connected = Symbol('connected');
const disconnected = Symbol('disconnected');
const adopted = Symbol('adopted');
/**
 * A method that may run the program's code, when the node has entered the document or its children have changed there.
 * It is given `true` for an edit of a child's data. Other such code may have removed the node since.
 */
const contentChanged = Symbol('contentChanged');
/** A method that gives a copy without children, which is inert or not. */
const shallowCopy = Symbol('shallowCopy');

/**
 * Each is set by the first use of the API that needs it.
 * @type {{ mutation?: (mutation: Mutation) => void, layout?: () => void, leaving?: (nodes: Node[]) => void,
 *   attribute?: (element: any, name: string) => void, takeReactions?: () => () => void }}
 */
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
 * @param {any} root
 * @param {boolean} isConnected
 * @param {any[]} changed Gains the nodes that are owed `contentChanged`.
 */
function setConnected(root, isConnected, changed) {
  if (root[links].isConnected === isConnected) return;
  for (let node = root; node; node = nextInSubtree(node, root)) {
    node[links].isConnected = isConnected;
    node[isConnected ? connected : disconnected]?.();
    if (isConnected && node[contentChanged]) changed.push(node);
  }
}

/** @type {(root: Node, isInert: boolean) => void} */
function adopt(root, isInert) {
  for (const node of subtreeOf(root)) {
    node[links].isInert = isInert;
    if (!isInert) node[adopted]?.();
  }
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
 * Gives the nodes that are owed `contentChanged`.
 * @type {(parent: any, added: Node[], removed: Node[], next: Node | null) => any[]}
 */
function splice(parent, added, removed, next) {
  if (added.length + removed.length === 0) return [];
  const { isConnected, isInert } = parent[links];
  const changed = isConnected && parent[contentChanged] ? [parent] : [];
  const first = removed[0] ?? next;
  const previous = first ? first[links].previous : parent[links].last;
  for (let index = 0; index < removed.length; index++) {
    const state = removed[index][links];
    state.parent = state.previous = state.next = null;
    setConnected(removed[index], false, changed);
  }
  let last = previous;
  for (let index = 0; index < added.length; index++) {
    const node = added[index];
    node[links].parent = parent;
    join(parent, last, node);
    last = node;
    if (node[links].isInert !== isInert) adopt(node, isInert);
    setConnected(node, isConnected, changed);
  }
  join(parent, last, next);
  noteMutation({ type: 'childList', target: parent, added, removed, previous, next });
  return changed;
}

/**
 * Ends a call that may have changed nodes: inserted scripts run, and then the callbacks of custom elements.
 * https://html.spec.whatwg.org/#cereactions
 * @param {any[]} [changed]
 */
function settle(changed = []) {
  const react = watchers.takeReactions?.();
  for (let index = 0; index < changed.length; index++) changed[index][contentChanged]();
  react?.();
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

/** @param {Node} node */
function detach(node) {
  if (!node[links].parent) return [];
  watchers.leaving?.([node]);
  return splice(node[links].parent, [], [node], node[links].next);
}

/**
 * Moves a node, or a fragment's children, before `next` or in the place of `removed`. It is left to `settle`.
 * @type {(parent: Node, node: any, next: Node | null, removed?: Node[]) => any[]}
 */
function move(parent, node, next, removed = []) {
  if (!(node instanceof Node)) throw new TypeError("parameter 1 is not of type 'Node'.");
  if (node === parent || (node[links].first && node.contains(parent)) || 'data' in parent[links]) {
    throw domError('The new child cannot be inserted here.', 'HierarchyRequestError');
  }
  watchers.leaving?.(removed);
  const before = next === node ? node[links].next : next;
  if (node[links].nodeType === nodeTypes.DOCUMENT_FRAGMENT_NODE) {
    const children = childrenOf(node);
    splice(node, [], children, null);
    return splice(parent, children, removed, before);
  }
  if (!removed.includes(node)) detach(node);
  return splice(parent, [node], removed, before);
}

/** @type {(...values: Parameters<typeof move>) => void} */
const insert = (parent, node, next, removed) => settle(move(parent, node, next, removed));

/** @type {(parent: Node, node: Node | null) => void} */
function replaceAll(parent, node) {
  const children = childrenOf(parent);
  if (node) return insert(parent, node, null, children);
  watchers.leaving?.(children);
  settle(splice(parent, [], children, null));
}

/** @type {(node: any, deep: boolean, isInert: boolean) => any} */
function copyOf(node, deep, isInert) {
  const copy = node[shallowCopy](isInert);
  copy[links].isInert = isInert;
  if (deep) for (const child of childrenOf(node)) plant(copy, copyOf(child, true, isInert));
  return copy;
}

/** @type {typeof copyOf} */
function clone(node, deep, isInert) {
  const copy = copyOf(node, deep, isInert);
  settle();
  return copy;
}

/** @type {(parent: Node, child: Node) => void} */
function requireChild(parent, child) {
  if (!(child instanceof Node)) throw new TypeError("The child is not of type 'Node'.");
  if (child[links].parent !== parent) throw domError('The node is not a child of this node.', 'NotFoundError');
}

/** @type {typeof import('./text').Text | undefined} */
let Text;
/** @param {string} text */
const newText = (text) => new (Text ??= require('./text').Text)(text);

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
    replaceAll(this, text === '' ? null : newText(text));
  }

  /** @param {unknown} other */
  isSameNode(other) {
    return other === this;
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

Object.assign(Node, nodeTypes);
Object.assign(Node.prototype, nodeTypes);
refuseMembers(Node.prototype, 'Node', ['baseURI', 'compareDocumentPosition', 'isEqualNode', 'normalize']);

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
  Node, adopted, childrenOf, clone, connected, contentChanged, copyOf, disconnected, insert, links, move, newText,
  nextInSubtree, nodeTypes, noteMutation, place, plant, replaceAll, settle, shallowCopy, sourceOf, subtreeOf,
  treeState, watchers, whileParsing,
};
