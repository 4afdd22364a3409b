// The asynchronous form of an operation: how many chained pool requests it takes on each version.
'use strict';

const { submit } = require('../system');
const { optionsOf, placeOf } = require('./arguments');
const { operations } = require('./operations');
const store = require('./store');

/**
 * @typedef {object} Request
 * @property {any[]} values The call's arguments.
 * @property {boolean} isPromised
 * @property {any} [error]
 * @property {any} [result]
 */

const kibibyte = 1024;
const hasWholeFileRequests = binding('pool').hasWholeFileRequests();

/** @param {unknown} file */
const sizeOf = (file) => (typeof file === 'number' ? 0 : store.latest(placeOf(file).absolute)?.size ?? 0);

/** @param {Request} request */
function readFileTrips({ values: [file], isPromised, error }) {
  if (error?.syscall === 'open') return 1;
  if (typeof file === 'number') return 2;
  const size = error ? 0 : sizeOf(file);
  const chunk = (host.major >= 12 ? 512 : isPromised ? 16 : 8) * kibibyte;
  const reads = Math.max(Math.ceil(size / chunk), 1);
  if (hasWholeFileRequests) return reads === 1 ? 1 : reads + 2;
  return reads + (host.major < 12 && isPromised && size > 0 ? 4 : 3);
}

/** @param {Request} request */
function writeFileTrips({ values: [file, data], isPromised, error }) {
  if (error || typeof file === 'number') return 1;
  const writes = isPromised ? Math.ceil(data.length / ((host.major < 12 ? 16 : 512) * kibibyte)) : 1;
  return hasWholeFileRequests && writes <= 1 ? 1 : writes + 2;
}

/**
 * The longest chain of requests that removes `path`. A folder's entries are removed side by side.
 * @param {string} path
 * @returns {number}
 */
function removalTrips(path) {
  const entry = store.latest(path);
  if (!entry) return 1;
  const inner = (entry.isFolder ? store.namesIn(path) : []).map((name) => removalTrips(`${path}/${name}`));
  return inner.length === 0 ? 2 : 4 + Math.max(...inner);
}

/** @type {Record<string, (request: Request) => number>} All others take one. */
const tripCounts = {
  readFile: readFileTrips,
  writeFile: writeFileTrips,
  appendFile: writeFileTrips,
  truncate: ({ error }) => (error ? 1 : 3),
  realpath: ({ values, isPromised }) => (isPromised ? 1 : placeOf(values[0]).absolute.split('/').length - 1),
};

/**
 * An error of the system's is reported on completion. One about the arguments is thrown.
 * @param {string} name
 * @param {any[]} values
 * @returns {{ error?: any, result?: any }}
 */
function attempt(name, values) {
  try {
    return { result: operations[name](...values) };
  } catch (error) {
    if (error?.syscall === undefined) throw error;
    return { error };
  }
}

/**
 * @param {string} name
 * @param {any[]} values
 */
function signalOf(name, values) {
  const index = { readFile: 1, writeFile: 2, appendFile: 2 }[name];
  return index === undefined ? undefined : optionsOf(values[index]).signal;
}

/**
 * Starts an operation on the pool.
 * @param {string} name
 * @param {any[]} values
 * @param {boolean} isPromised
 * @param {(error: any, result?: any) => void} done
 */
function request(name, values, isPromised, done) {
  const signal = signalOf(name, values);
  const aborted = () => require('../errors').abortedBy(signal);
  if (signal?.aborted) return done(aborted());
  if (values[0] === 1 || values[0] === 2) unsupported(`fs.${name} on descriptor ${values[0]}`);
  const removal = name === 'rm' ? 1 + removalTrips(placeOf(values[0]).absolute) : 1;
  const { result: outcome, finish } = store.begin(() => attempt(name, values));
  const trips = tripCounts[name]?.({ values, isPromised, ...outcome }) ?? (outcome.error ? 1 : removal);
  return submit(`fs.${isPromised ? 'promises.' : ''}${name}`, () => {
    const { error, result } = finish();
    done(error ?? (signal?.aborted ? aborted() : null), result);
  }, { trips: Math.max(trips, 1) });
}

module.exports = { request };
