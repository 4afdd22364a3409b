// @globals NodeList HTMLCollection
'use strict';

const { treeState } = require('./tree');

class NodeList {
  /** @param {number} index */
  item(index) {
    return this[index] ?? null;
  }
}

const { forEach, keys, values, entries } = Array.prototype;
Object.assign(NodeList.prototype, { forEach, keys, values, entries, [Symbol.iterator]: values });

class HTMLCollection {
  /** @param {string} name */
  namedItem(name) {
    const isNamed = (/** @type {any} */ each) => each.getAttribute('id') === name || each.getAttribute('name') === name;
    return (name !== '' && Array.prototype.find.call(this, isNamed)) || null;
  }
}

Object.assign(HTMLCollection.prototype, { item: NodeList.prototype.item, [Symbol.iterator]: values });

for (const { prototype, name } of [NodeList, HTMLCollection]) {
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
  const named = (/** @type {string} */ name) => current().namedItem?.(name) ?? undefined;
  return new Proxy(new Kind(), {
    get: (_, key) => current()[key] ?? (typeof key === 'string' ? named(key) : undefined),
    has: (_, key) => key in current(),
    ownKeys: () => Object.keys(current()),
    getOwnPropertyDescriptor: (_, key) => Object.getOwnPropertyDescriptor(current(), key),
  });
}

module.exports = { HTMLCollection, NodeList, liveList, staticList };
