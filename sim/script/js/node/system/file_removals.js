// `fs.rm` removes a folder's entries side by side, in more orders than a search could try. So while nothing can tell,
// and no request would fail, all of that is one job for the pool, as long as its longest chain.
'use strict';

const { locate, removeAll } = require('./file_calls');
const { isReplaced } = require('./file_chains');
const { start, textOf, touching } = require('./file_requests');
const { hasRivals } = require('./races');
const { watches } = require('./watches');

/** @typedef {InstanceType<typeof import('./files').Entry>} Entry */

/**
 * @type {(entry: Entry) => number} `lstat` and a removal; for a full folder, `readdir` and another after its entries.
 */
function tripsFor(entry) {
  const names = entry.isFolder ? entry.names() : [];
  if (names.length === 0) return 2;
  const longest = names.reduce((most, name) => Math.max(most, tripsFor(/** @type {Entry} */ (entry.child(name)))), 0);
  return entry.allows(7) ? 4 + longest : Infinity;
}

/** @type {(path: string, api: string) => import('./file_requests').Request | undefined} */
function removal(path, api) {
  const { entry, folder, name } = locate(path, false);
  const trips = entry?.isFolder && folder.allows(2) && folder.child(name) === entry ? tripsFor(entry) : Infinity;
  const touches = { ...touching('changes', path, false), steps: [() => removeAll(path)] };
  if (trips === 2 || trips === Infinity || path.endsWith('/') || watches.size > 0 || hasRivals(touches)) {
    return undefined;
  }
  const inexactWith = 'a call in a folder that fs.rm is removing';
  return { api, syscall: 'rmdir', path, ...touches, trips: () => trips, inexactWith };
}

/** @param {Record<string, Function>} exported Those of `internal/fs/rimraf`, which has just taken its own from `fs`. */
function attach(exported) {
  if (isReplaced('lstat', 'readdir', 'rmdir', 'unlink')) return;
  const { rimraf } = exported;
  /** @type {(api: string) => (path: any, options: object, done: (error: unknown) => void) => void} */
  const removeAs = (api) => (path, options, done) => {
    const request = binding('work').waive(() => removal(textOf(path), api));
    if (request) start(request, (error) => done(/** @type {any} */ (error)?.code === 'ENOENT' ? null : error));
    else rimraf(path, options, done);
  };
  exported.rimraf = removeAs('fs.rm');
  exported.rimrafPromises = (/** @type {unknown} */ path, /** @type {object} */ options) =>
    new Promise((resolve, reject) =>
      removeAs('fs.promises.rm')(path, options, (error) => (error ? reject(error) : resolve(undefined))));
}

module.exports = { attach };
