// @globals PerformanceEntry PerformanceMark PerformanceMeasure
// Marks and measures: https://w3c.github.io/user-timing/
'use strict';

const { domError } = require('./errors');
const { expose, refuse, subclass } = require('./interfaces');

class PerformanceEntry {
  name = '';
  entryType = '';
  startTime = 0;
  duration = 0;
  /** @type {unknown} */
  detail = null;

  toJSON() {
    return { ...this };
  }
}

const [PerformanceMark, PerformanceMeasure] = ['PerformanceMark', 'PerformanceMeasure'].map((name) =>
  expose(subclass(name, PerformanceEntry)),
);

/** @typedef {{ name: string, entryType: string, startTime: number, duration: number, detail: unknown }} Entry */

/** @type {{ mark: Entry[], measure: Entry[] }} */
const entries = { mark: [], measure: [] };

const now = (/** @type {string} */ api) => binding('engine').now(`performance.${api}`);
const inOrder = (/** @type {Entry[]} */ list) => list.toSorted((left, right) => left.startTime - right.startTime);

/** @param {Entry} fields */
function add(fields) {
  const entry = Object.assign(new (fields.entryType === 'mark' ? PerformanceMark : PerformanceMeasure)(), fields);
  entries[entry.entryType].push(entry);
  return entry;
}

/** @type {(name: string, options?: { startTime?: number, detail?: unknown }) => Entry} */
function mark(name, options) {
  const { startTime = now('mark'), detail = null } = options ?? {};
  return add({ name: `${name}`, entryType: 'mark', startTime, duration: 0, detail });
}

/**
 * @param {string | number | undefined} point A mark's name, or a time.
 * @returns {number | undefined}
 */
function timeOf(point) {
  if (typeof point !== 'string') return point;
  const found = entries.mark.findLast(({ name }) => name === point);
  if (!found && point === 'navigationStart') return 0;
  if (!found) throw domError(`The mark '${point}' does not exist.`, 'SyntaxError');
  return found.startTime;
}

/** @type {(name: string, startOrOptions?: any, endMark?: string) => Entry} */
function measure(name, startOrOptions, endMark) {
  const options = typeof startOrOptions === 'string' ? { start: startOrOptions } : (startOrOptions ?? {});
  const { duration, detail = null } = options;
  const start = timeOf(options.start);
  const end = timeOf(endMark ?? options.end) ?? (duration === undefined ? now('measure') : start + duration);
  const startTime = start ?? (duration === undefined ? 0 : end - duration);
  return add({ name: `${name}`, entryType: 'measure', startTime, duration: end - startTime, detail });
}

/** @param {string} type */
const getEntriesByType = (type) =>
  Object.hasOwn(entries, type) ? inOrder(entries[type]) : refuse(`the performance entry type "${type}"`);

/** @type {(name: string, type?: string) => Entry[]} */
function getEntriesByName(name, type) {
  const all = type === undefined ? inOrder([...entries.mark, ...entries.measure]) : getEntriesByType(type);
  return all.filter((entry) => entry.name === name);
}

/** @type {(type: keyof typeof entries) => (name?: string) => void} */
const clearerOf = (type) => (name) => {
  entries[type] = name === undefined ? [] : entries[type].filter((entry) => entry.name !== name);
};

module.exports = {
  PerformanceEntry: expose(PerformanceEntry),
  PerformanceMark,
  PerformanceMeasure,
  clearMarks: clearerOf('mark'),
  clearMeasures: clearerOf('measure'),
  getEntriesByName,
  getEntriesByType,
  mark,
  measure,
};
