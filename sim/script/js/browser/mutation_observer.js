// @globals MutationObserver MutationRecord
// https://dom.spec.whatwg.org/#mutation-observers
'use strict';

const { isNode, links, watchers } = require('./dom/tree');
const { requireFunction } = require('./errors');
const { expose, facts } = require('./interfaces');
const { running } = require('./running_task');

const loop = binding('loop');

/**
 * @typedef {import('./dom/node').Node} Node
 * @typedef {import('./dom/tree').Mutation} Mutation
 *
 * @typedef {object} Options
 * @property {boolean} [childList]
 * @property {boolean} [attributes]
 * @property {boolean} [characterData]
 * @property {boolean} [subtree]
 * @property {boolean} [attributeOldValue]
 * @property {boolean} [characterDataOldValue]
 * @property {string[]} [attributeFilter]
 *
 * @typedef {object} ObserverState
 * @property {number} id
 * @property {MutationRecord[]} records
 * @property {Set<Registration>} registrations
 * @property {Mutation | null} latest What its last record is of.
 *
 * @typedef {object} Registration
 * @property {ObserverState} observer
 * @property {Node} node
 * @property {Options} options
 * @property {boolean} transient It follows a node that has left the observed subtree, until the next delivery.
 */

/** @type {Set<ObserverState>} */
const withTransients = new Set();

/** @param {Registration} registration */
function register(registration) {
  const { node, observer, transient } = registration;
  (node[links].registrations ??= []).push(registration);
  observer.registrations.add(registration);
  if (!transient) return;
  // Both engines queue the microtask that ends it, even with no record to deliver.
  withTransients.add(observer);
  loop.recordMutation(observer.id);
  if (observer.records.length === 0) loop.dropRecords(observer.id);
}

/** @param {Registration} registration */
function unregister(registration) {
  const state = registration.node[links];
  state.registrations = state.registrations.filter((/** @type {Registration} */ each) => each !== registration);
  registration.observer.registrations.delete(registration);
}

/** @param {ObserverState} observer */
function dropTransients(observer) {
  for (const registration of observer.registrations) if (registration.transient) unregister(registration);
  withTransients.delete(observer);
}

function notify() {
  if (withTransients.size > 0) withTransients.forEach(dropTransients);
  loop.notifyObservers();
}

const staticList = (/** @type {Node[]} */ nodes = []) => require('./dom/collections').staticList(nodes);

/** A view of a mutation. Most records are never read, so its lists are made on demand. */
class MutationRecord {
  #mutation;
  /** @type {string | null} */
  oldValue = null;

  /** @param {Mutation & { addedNodes?: object, removedNodes?: object }} mutation */
  constructor(mutation) {
    this.#mutation = mutation;
  }

  get type() {
    return this.#mutation.type;
  }

  get target() {
    return this.#mutation.target;
  }

  get addedNodes() {
    return (this.#mutation.addedNodes ??= staticList(this.#mutation.added));
  }

  get removedNodes() {
    return (this.#mutation.removedNodes ??= staticList(this.#mutation.removed));
  }

  get previousSibling() {
    return this.#mutation.previous ?? null;
  }

  get nextSibling() {
    return this.#mutation.next ?? null;
  }

  get attributeName() {
    return this.#mutation.name ?? null;
  }

  /** @type {(depth: number, options: object, inspect: Function) => string} */
  [Symbol.for('nodejs.util.inspect.custom')](_depth, options, inspect) {
    const { type, target, addedNodes, removedNodes, previousSibling, nextSibling, attributeName, oldValue } = this;
    const fields = { type, target, addedNodes, removedNodes, previousSibling, nextSibling, attributeName, oldValue };
    return `MutationRecord ${inspect(fields, options)}`;
  }
}

/**
 * An endless observer loop comes here millions of times, so this allocates only the records and uses no iterators.
 * @param {Mutation} mutation
 */
function queueRecords(mutation) {
  const { type, target, name, removed } = mutation;
  for (let node = target; node; node = node[links].parent) {
    /** @type {Registration[] | undefined} */
    const registrations = node[links].registrations;
    if (!registrations) continue;
    for (let index = 0; index < registrations.length; index++) {
      const { observer, options } = registrations[index];
      if (options.subtree) {
        if (removed) for (const gone of removed) register({ observer, node: gone, options, transient: true });
      } else if (node !== target) continue;
      if (!options[type]) continue;
      if (name !== undefined && options.attributeFilter?.includes(name) === false) continue;
      const { records } = observer;
      if (observer.latest !== mutation) {
        observer.latest = mutation;
        records[records.length] = new MutationRecord(mutation);
        loop.recordMutation(observer.id);
      }
      const wantsOld = name === undefined ? !removed && options.characterDataOldValue : options.attributeOldValue;
      if (wantsOld) records[records.length - 1].oldValue = mutation.oldValue ?? null;
    }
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
    /** @type {ObserverState} */
    const state = { id: 0, records: [], registrations: new Set(), latest: null };
    const deliver = () => {
      if (withTransients.size > 0) dropTransients(state);
      if (running.state) binding('engine').setAsyncContext(running.state);
      const { records } = state;
      state.records = [];
      callback.call(this, records, this);
    };
    deliver.standsFor = callback;
    state.id = loop.addObserver(deliver);
    this.#state = state;
  }

  /**
   * @param {object} node
   * @param {Options} [given]
   */
  observe(node, given) {
    if (!isNode(node)) throw new TypeError("Failed to execute 'observe': parameter 1 is not of type 'Node'.");
    const options = completeOptions(given);
    for (const registration of node[links].registrations ?? []) {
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

expose(MutationObserver);
expose(MutationRecord, facts({ attributeNamespace: null }));

module.exports = { MutationObserver, MutationRecord, notify };
