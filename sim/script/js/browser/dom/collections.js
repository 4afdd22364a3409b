// @globals NodeList HTMLCollection NamedNodeMap
'use strict';

const { expose, include } = require('../interfaces');
const { treeState } = require('./tree');

/** @type {(this: any, index: number) => unknown} */
function item(index) {
  return this[index] ?? null;
}

class NodeList {}

const { forEach, keys, values, entries } = Array.prototype;
include(NodeList, { forEach, keys, values, entries });

/** @type {(name: string) => (element: any) => boolean} */
const hasName = (name) => (element) =>
  name !== '' && (element.getAttribute('id') === name || element.getAttribute('name') === name);

class HTMLCollection {
  /** @param {string} name */
  namedItem(name) {
    return Array.prototype.find.call(this, hasName(name)) ?? null;
  }
}

class NamedNodeMap {
  /** @param {string} name */
  getNamedItem(name) {
    return Array.prototype.find.call(this, (attribute) => attribute.name === name) ?? null;
  }
}

for (const Kind of [NodeList, HTMLCollection, NamedNodeMap]) {
  const { prototype, name } = expose(Kind);
  include(Kind, { item, [Symbol.iterator]: values });
  prototype[Symbol.for('nodejs.util.inspect.custom')] = function (_depth, options, inspect) {
    return `${name} ${inspect(Array.prototype.slice.call(this), options)}`;
  };
}

/**
 * @param {object[]} nodes
 * @param {new () => object} [Kind]
 * @returns {any}
 */
const staticList = (nodes, Kind = NodeList) =>
  Object.defineProperty(Object.assign(new Kind(), nodes), 'length', { value: nodes.length, configurable: true });

/**
 * A list that follows the tree.
 * @param {() => object[]} find
 * @param {new () => object} [Kind]
 * @returns {any}
 */
function liveList(find, Kind = NodeList) {
  let version = -1;
  /** @type {any} */
  let list;
  const current = () => {
    if (version !== treeState.version) [version, list] = [treeState.version, staticList(find(), Kind)];
    return list;
  };
  const named = (/** @type {string} */ name) =>
    (current().namedItem ?? current().getNamedItem)?.call(list, name) ?? undefined;
  return new Proxy(new Kind(), {
    get: (_, key) => current()[key] ?? (typeof key === 'string' ? named(key) : undefined),
    has: (_, key) => key in current(),
    ownKeys: () => Object.keys(current()),
    getOwnPropertyDescriptor: (_, key) => Object.getOwnPropertyDescriptor(current(), key),
  });
}

module.exports = { HTMLCollection, NamedNodeMap, NodeList, hasName, liveList, staticList };
