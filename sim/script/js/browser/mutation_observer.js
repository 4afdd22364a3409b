// @globals MutationObserver MutationRecord
// https://dom.spec.whatwg.org/#mutation-observers
'use strict';

const { staticList } = require('./dom/collections');
const { Node, watchers } = require('./dom/tree');
const { requireFunction } = require('./refusals');

const loop = binding('loop');

/**
 * @typedef {object} Options
 * @property {boolean} [childList]
 * @property {boolean} [attributes]
 * @property {boolean} [characterData]
 * @property {boolean} [subtree]
 * @property {boolean} [attributeOldValue]
 * @property {boolean} [characterDataOldValue]
 * @property {string[]} [attributeFilter]
 *
 * @typedef {{ id: number, records: MutationRecord[], registrations: Set<Registration> }} ObserverState
 *
 * @typedef {object} Registration
 * @property {ObserverState} observer
 * @property {object} node
 * @property {Options} options
 * @property {boolean} transient It follows a node that has left the observed subtree, until the next delivery.
 */

/** @type {WeakMap<object, Set<Registration>>} */
const registrationsOf = new WeakMap();

/** @param {Registration} registration */
function register(registration) {
  const { node, observer } = registration;
  registrationsOf.set(node, (registrationsOf.get(node) ?? new Set()).add(registration));
  observer.registrations.add(registration);
}

/** @param {Registration} registration */
function unregister(registration) {
  registrationsOf.get(registration.node)?.delete(registration);
  registration.observer.registrations.delete(registration);
}

class MutationRecord {
  /**
   * @param {import('./dom/tree').Mutation} mutation
   * @param {boolean} withOldValue
   */
  constructor(mutation, withOldValue) {
    this.type = mutation.type;
    this.target = mutation.target;
    this.addedNodes = staticList(mutation.added ?? []);
    this.removedNodes = staticList(mutation.removed ?? []);
    this.previousSibling = mutation.previous ?? null;
    this.nextSibling = mutation.next ?? null;
    this.attributeName = mutation.name ?? null;
    this.oldValue = withOldValue ? mutation.oldValue : null;
  }
}

/** @param {import('./dom/tree').Mutation} mutation */
function queueRecords(mutation) {
  const { type, target, name, removed = [] } = mutation;
  /** @type {Map<ObserverState, boolean>} Whether each wants the old value. */
  const interested = new Map();
  for (let node = target; node; node = node.parentNode) {
    for (const { observer, options } of registrationsOf.get(node) ?? []) {
      if (options.subtree) for (const gone of removed) register({ observer, node: gone, options, transient: true });
      if (!options[type] || (node !== target && !options.subtree)) continue;
      if (name !== undefined && options.attributeFilter?.includes(name) === false) continue;
      const wantsOld = type === 'attributes' ? options.attributeOldValue : options[`${type}OldValue`];
      interested.set(observer, Boolean(wantsOld || interested.get(observer)));
    }
  }
  for (const [observer, wantsOld] of interested) {
    observer.records.push(new MutationRecord(mutation, wantsOld));
    loop.recordMutation(observer.id);
  }
}

/** @param {Options} [given] */
function completeOptions(given = {}) {
  const options = { ...given, attributeFilter: given.attributeFilter && [...given.attributeFilter] };
  options.attributes ??= options.attributeOldValue !== undefined || options.attributeFilter !== undefined;
  options.characterData ??= options.characterDataOldValue !== undefined;
  const isSound =
    (options.childList || options.attributes || options.characterData) &&
    (options.attributes || !(options.attributeOldValue || options.attributeFilter)) &&
    (options.characterData || !options.characterDataOldValue);
  if (!isSound) {
    throw new TypeError(
      "The options object must set at least one of 'attributes', 'characterData', or 'childList' to true.",
    );
  }
  return options;
}

class MutationObserver {
  /** @type {ObserverState} */
  #state;

  /** @param {(records: MutationRecord[], observer: MutationObserver) => void} callback */
  constructor(callback) {
    requireFunction(callback, 'MutationObserver');
    const deliver = () => {
      for (const registration of this.#state.registrations) if (registration.transient) unregister(registration);
      callback.call(this, this.#state.records.splice(0), this);
    };
    deliver.standsFor = callback;
    this.#state = { id: loop.addObserver(deliver), records: [], registrations: new Set() };
  }

  /**
   * @param {object} node
   * @param {Options} [given]
   */
  observe(node, given) {
    if (!(node instanceof Node)) throw new TypeError("Failed to execute 'observe': parameter 1 is not of type 'Node'.");
    const options = completeOptions(given);
    for (const registration of registrationsOf.get(node) ?? []) {
      if (registration.observer === this.#state) unregister(registration);
    }
    register({ observer: this.#state, node, options, transient: false });
    watchers.mutation = queueRecords;
  }

  disconnect() {
    this.#state.registrations.forEach(unregister);
    this.takeRecords();
  }

  takeRecords() {
    loop.dropRecords(this.#state.id);
    return this.#state.records.splice(0);
  }
}

module.exports = { MutationObserver, MutationRecord, notify: () => loop.notifyObservers() };
