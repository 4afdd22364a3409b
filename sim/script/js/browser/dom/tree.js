// The links between nodes, and the two algorithms that change a tree: https://dom.spec.whatwg.org/#mutation-algorithms
'use strict';

const { domError } = require('../errors');

const loop = binding('loop');

/**
 * @typedef {import('./node').Node} Node
 *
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

const nodeTypes = {
  ELEMENT_NODE: 1, ATTRIBUTE_NODE: 2, TEXT_NODE: 3, COMMENT_NODE: 8, DOCUMENT_NODE: 9, DOCUMENT_TYPE_NODE: 10,
  DOCUMENT_FRAGMENT_NODE: 11,
};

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
 *   attribute?: (element: any, name: string) => void, takeReactions?: () => () => void, style?: () => void }}
 */
const watchers = {};
/** `version` rises with each change to any node. `flushed` is the last for which a script had the styles worked out. */
const treeState = { version: 0, flushed: -1, isParsing: false };

/**
 * `pageScript` is the last that the loop ran, if it was a classic one, and `insertedScript` one running inside it.
 * `modals` are the open modal dialogs, the topmost last. `drawings` fire `load` just before the window does.
 * @type {{ document: any, pageScript: any, insertedScript: any, focused: any, hovered: any, pressed: any,
 *   modals: any[], drawings: any[] }}
 */
const documentState = {
  document: null, pageScript: null, insertedScript: null, focused: null, hovered: null, pressed: null, modals: [],
  drawings: [],
};

/**
 * A node gets new nodes from its document, which sets these when it is made.
 * @type {{ text(data: string): any, element(name: string, namespace: string | null, isInert: boolean): any,
 *   fragment(markup: string, context: Node, upgradesAtOnce?: boolean): any }}
 */
const factory = /** @type {any} */ ({});

const isNode = (/** @type {any} */ value) => value?.[links] !== undefined;
const isElement = (/** @type {any} */ value) => value?.[links]?.nodeType === nodeTypes.ELEMENT_NODE;

/** @param {Mutation} mutation */
function noteMutation(mutation) {
  treeState.version += 1;
  watchers.mutation?.(mutation);
  if (!mutation.target[links].isConnected) return;
  loop.invalidate();
  watchers.layout?.();
}

/** A script asks for something that needs the styles, which may start transitions. */
function flushStyles() {
  treeState.flushed = treeState.version;
  watchers.style?.();
}

/** Something that selectors can see has changed, and it is no mutation. */
function noteRestyle() {
  treeState.version += 1;
  if (watchers.style) watchers.layout?.();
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

const elementsIn = (/** @type {Node} */ root) => subtreeOf(root).slice(1).filter(isElement);

/** @type {(root: Node, test: (element: any) => boolean) => any} */
function findElement(root, test) {
  let node = nextInSubtree(root, root);
  while (node && !(isElement(node) && test(node))) node = nextInSubtree(node, root);
  return node;
}

/**
 * An element and those around it, the innermost first.
 * @type {(element: any) => any[]}
 */
function outward(element) {
  const elements = [];
  for (let outer = element; isElement(outer); outer = outer[links].parent) elements.push(outer);
  return elements;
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
    if (watchers.style) node[links].formerStyle = undefined;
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
  if (!isNode(node)) throw new TypeError("parameter 1 is not of type 'Node'.");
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
  adopt, adopted, childrenOf, clone, connected, contentChanged, copyOf, detach, disconnected, documentState, elementsIn,
  factory, findElement, flushStyles, insert, isElement, isNode, links, move, nodeTypes, noteMutation, noteRestyle,
  outward, place, plant, replaceAll, settle, shallowCopy, sourceOf, subtreeOf, treeState, watchers, whileParsing,
};
