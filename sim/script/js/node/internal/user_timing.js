// Marks, measures and their observers, which hear of them from an immediate.
'use strict';

const engine = binding('engine');

/** @typedef {{ name: string, entryType: string, startTime: number, duration: number, detail: unknown }} Entry */

/** @type {Entry[]} */
let entries = [];
/** @type {Set<PerformanceObserver>} */
const observers = new Set();
/** @type {Set<PerformanceObserver>} Those with entries that an immediate will deliver. */
const pending = new Set();

/** @param {() => Entry[]} source */
function queriesOver(source) {
  const select = (/** @type {unknown} */ name, /** @type {unknown} */ type) =>
    source().filter((entry) => entry.name === (name ?? entry.name) && entry.entryType === (type ?? entry.entryType))
      .sort((left, right) => left.startTime - right.startTime);
  return {
    getEntries: () => select(undefined, undefined),
    getEntriesByName: select,
    getEntriesByType: (/** @type {string} */ type) => select(undefined, type),
  };
}

class PerformanceObserver {
  #callback;
  #types = new Set();
  /** @type {Entry[]} */
  #records = [];

  /** @param {(list: object, observer: PerformanceObserver) => void} callback */
  constructor(callback) {
    this.#callback = callback;
  }

  /** @param {{ type?: string, entryTypes?: string[], buffered?: boolean }} options */
  observe({ type, entryTypes, buffered }) {
    this.#types = new Set(entryTypes ?? [...this.#types, type]);
    for (const each of this.#types) if (each !== 'mark' && each !== 'measure') unsupported(`observing ${each} entries`);
    observers.add(this);
    for (const entry of buffered ? entries : []) if (entry.entryType === type) this.#offer(entry);
  }

  disconnect() {
    observers.delete(this);
    pending.delete(this);
    this.#records = [];
  }

  takeRecords() {
    return this.#records.splice(0);
  }

  /** @param {Entry} entry */
  #offer(entry) {
    if (!this.#types.has(entry.entryType)) return;
    this.#records.push(entry);
    if (pending.size === 0) require('../timers').setImmediate(PerformanceObserver.#deliver);
    pending.add(this);
  }

  static #deliver() {
    const due = [...pending];
    pending.clear();
    for (const observer of due) {
      const records = observer.takeRecords();
      observer.#callback(queriesOver(() => records), observer);
    }
  }

  /** @param {Entry} entry */
  static record(entry) {
    entries.push(entry);
    for (const observer of observers) observer.#offer(entry);
    return entry;
  }
}

/** @param {unknown} mark A name, or a time. */
function timeOf(mark) {
  if (typeof mark === 'number') return mark;
  const found = entries.findLast(({ name, entryType }) => name === mark && entryType === 'mark');
  if (found) return found.startTime;
  const { DOMException } = require('../../shared/dom_exception');
  throw new DOMException(`The "${mark}" performance mark has not been set`, 'SyntaxError');
}

/** @type {(type: string) => (name?: string) => void} */
const clearer = (type) => (name) => {
  entries = entries.filter((entry) => entry.entryType !== type || entry.name !== (name ?? entry.name));
};

const methods = {
  /** @type {(name: string, options?: { startTime?: number, detail?: unknown }) => Entry} */
  mark(name, { startTime = engine.now('performance.mark'), detail = null } = {}) {
    return PerformanceObserver.record({ name, entryType: 'mark', startTime, duration: 0, detail });
  },
  /** @type {(name: string, from?: any, to?: string) => Entry} */
  measure(name, from, to) {
    const { start = 0, end, duration, detail = null } = typeof from === 'object' ? from : { start: from, end: to };
    if (duration !== undefined) unsupported('performance.measure with `duration`');
    const [startTime, endTime] = [timeOf(start), timeOf(end ?? engine.now('performance.measure'))];
    return PerformanceObserver.record({ name, entryType: 'measure', startTime, duration: endTime - startTime, detail });
  },
  clearMarks: clearer('mark'),
  clearMeasures: clearer('measure'),
  ...queriesOver(() => entries),
};

module.exports = { PerformanceObserver, methods };
