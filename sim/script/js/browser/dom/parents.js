// The methods that parents share, and those that children share: DOM's ParentNode and ChildNode.
'use strict';

const { expose, include } = require('../interfaces');
const { Node } = require('./node');
const {
  childrenOf, elementsIn, factory, findElement, insert, isElement, isNode, links, move, nodeTypes, replaceAll,
  shallowCopy,
} = require('./tree');

const collections = () => require('./collections');

/** @param {() => object[]} find */
const liveElements = (find) => collections().liveList(find, collections().HTMLCollection);

/**
 * @param {any} node
 * @param {'nextSibling' | 'previousSibling'} step
 */
function elementFrom(node, step) {
  let found = node;
  while (found && !isElement(found)) found = found[step];
  return found;
}

/**
 * @param {unknown[]} items Nodes and text.
 * @returns {Node}
 */
function asOneNode(items) {
  const nodes = items.map((item) => (isNode(item) ? item : factory.text(`${item}`)));
  if (nodes.length === 1) return nodes[0];
  const fragment = new DocumentFragment();
  for (const node of nodes) move(fragment, node, null);
  return fragment;
}

/** @type {Record<string, any> & ThisType<any>} */
const parentMembers = {
  get children() {
    return liveElements(() => childrenOf(this).filter(isElement));
  },

  get childElementCount() {
    return childrenOf(this).filter(isElement).length;
  },

  get firstElementChild() {
    return elementFrom(this.firstChild, 'nextSibling');
  },

  get lastElementChild() {
    return elementFrom(this.lastChild, 'previousSibling');
  },

  /** @param {unknown[]} items */
  append(...items) {
    insert(this, asOneNode(items), null);
  },

  /** @param {unknown[]} items */
  prepend(...items) {
    insert(this, asOneNode(items), this.firstChild);
  },

  /** @param {unknown[]} items */
  replaceChildren(...items) {
    replaceAll(this, asOneNode(items));
  },

  /** @param {string} selector */
  querySelector(selector) {
    return findElement(this, require('./selectors').matcherOf(selector, this));
  },

  /** @param {string} selector */
  querySelectorAll(selector) {
    return collections().staticList(elementsIn(this).filter(require('./selectors').matcherOf(selector, this)));
  },
};

/** @type {Record<string, any> & ThisType<any>} Those of a document and of a fragment. */
const rootMembers = {
  /** @param {string} id */
  getElementById(id) {
    return findElement(this, (element) => element[links].attributes.get('id') === `${id}`);
  },
};

/** @type {Record<string, any> & ThisType<any>} Those of a document and of an element. */
const searchMembers = {
  /** @param {string} name */
  getElementsByTagName(name) {
    return liveElements(() =>
      elementsIn(this).filter(({ localName }) => ['*', localName].includes(name) || localName === name.toLowerCase()),
    );
  },

  /** @param {string} names */
  getElementsByClassName(names) {
    const wanted = names.trim().split(/\s+/);
    return liveElements(() =>
      elementsIn(this).filter(({ classList }) => wanted.every((name) => classList.contains(name))),
    );
  },
};

class DocumentFragment extends Node {
  constructor() {
    super(nodeTypes.DOCUMENT_FRAGMENT_NODE);
  }

  get nodeName() {
    return '#document-fragment';
  }

  [shallowCopy]() {
    return new DocumentFragment();
  }
}

include(DocumentFragment, parentMembers, rootMembers);

/**
 * The nearest sibling that is not about to move.
 * @param {any} node
 * @param {'nextSibling' | 'previousSibling'} step
 * @param {unknown[]} moving
 */
function steadySibling(node, step, moving) {
  let sibling = node[step];
  while (moving.includes(sibling)) sibling = sibling[step];
  return sibling;
}

/** @type {Record<string, any> & ThisType<any>} */
const childMembers = {
  get previousElementSibling() {
    return elementFrom(this.previousSibling, 'previousSibling');
  },
  get nextElementSibling() {
    return elementFrom(this.nextSibling, 'nextSibling');
  },
  remove() {
    this.parentNode?.removeChild(this);
  },
  before(...items) {
    const [parent, previous] = [this.parentNode, steadySibling(this, 'previousSibling', items)];
    if (parent) insert(parent, asOneNode(items), previous ? previous.nextSibling : parent.firstChild);
  },
  after(...items) {
    const [parent, next] = [this.parentNode, steadySibling(this, 'nextSibling', items)];
    if (parent) insert(parent, asOneNode(items), next);
  },
  replaceWith(...items) {
    const [parent, next] = [this.parentNode, steadySibling(this, 'nextSibling', items)];
    if (parent) insert(parent, asOneNode(items), next, items.includes(this) ? [] : [this]);
  },
};

module.exports = {
  DocumentFragment: expose(DocumentFragment), asOneNode, childMembers, liveElements, parentMembers, rootMembers,
  searchMembers,
};
