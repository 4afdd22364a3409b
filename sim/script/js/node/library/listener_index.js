// An EventTarget walks its linked list of listeners to add or remove one, which an interpreter cannot afford for
// thousands. So from the head of a long list, the walk is led straight to where it would end, at the cost of the walk.
'use strict';

const { charge } = require('../../shared/work');

const longList = 32;
const stepNs = 5;

/** @typedef {{ last: any, count: number, places: WeakMap<object, { node: any, place: number }[]> }} Index */

/** @type {WeakMap<object, Index>} By the root of a list. */
const indexes = new WeakMap();

/** @param {any} root */
function indexOf(root) {
  const index = indexes.get(root) ?? { last: root, count: 0, places: new WeakMap() };
  indexes.set(root, index);
  while (index.last.removed) index.last = index.last.previous;
  for (let node = index.last.next; node; node = node.next) {
    const listener = node.weak ? node.listener.deref() : node.listener;
    const others = index.places.get(listener)?.filter((each) => !each.node.removed) ?? [];
    index.places.set(listener, [...others, { node, place: index.count++ }]);
    index.last = node;
  }
  return index;
}

/** @param {any} exported Of `internal/event_target`. */
function attach({ EventTarget, kEvents }) {
  const sample = new EventTarget();
  sample.addEventListener('', attach);
  const nodes = Object.getPrototypeOf(sample[kEvents].get('').next);
  const { same } = nodes;

  /** @type {{ head: any, next: any } | undefined} Nothing else runs before the walk's next step undoes it. */
  let detour;

  /** @type {(this: any, listener: object, capture: boolean) => boolean} */
  nodes.same = function (listener, capture) {
    if (detour) detour = void (detour.head.next = detour.next);
    if (same.call(this, listener, capture)) return true;
    const root = this.previous;
    if (!(root.size > longList) || !this.next) return false;
    const { count, last, places } = indexOf(root);
    const found = places.get(listener)?.find(({ node }) => !node.removed && node.capture === capture);
    charge(Math.max(root.size - (found ? count - found.place : 0), 0) * stepNs);
    detour = { head: this, next: this.next };
    this.next = found?.node ?? last;
    return false;
  };
}

module.exports = { attach };
