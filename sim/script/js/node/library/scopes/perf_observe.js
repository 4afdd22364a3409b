// Entries are sorted by the difference of their times, which settles both. Most lists are known to be in order without.
'use strict';

const { ArrayPrototypeEvery, ArrayPrototypeSort } = /** @type {any} */ (require('../primordials'));

/** @type {(entry: { startTime: number }, index: number, entries: { startTime: number }[]) => boolean} */
const follows = (entry, index, entries) => index === 0 || entry.startTime >= entries[index - 1].startTime;

/** @type {(entries: object[], compare: Function) => object[]} */
const sort = (entries, compare) =>
  (ArrayPrototypeEvery(entries, follows) ? entries : ArrayPrototypeSort(entries, compare));

module.exports = { primordials: { ArrayPrototypeSort: sort } };
