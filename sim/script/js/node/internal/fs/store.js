// The file system that a program sees: its root as `/app`, an empty `/tmp`, and over them its own changes, in memory.
//
// An asynchronous call takes effect when it is made. Until its callback runs, another call on the same path races with
// it. Such a race is settled by the seed, which also tells a search that it cannot be exact.
'use strict';

const files = binding('files');

/**
 * @typedef {object} Entry Never changed: a write makes a new one.
 * @property {boolean} isFolder
 * @property {number} size
 * @property {Uint8Array} [bytes] Missing for a file that is still the one on disk.
 * @property {string} [source] Where such a file lies.
 * @property {boolean} [isRaced] Two unfinished calls wrote it, in an order that is not known.
 *
 * @typedef {object} Call An asynchronous call whose callback has not run.
 * @property {Map<string, (Entry | undefined)[]>} replaced For each path that it changed, the states before the last.
 * @property {Set<string>} seen
 * @property {boolean} isStale Something that it looked at has changed since.
 */

/** @type {Entry} */
const folder = { isFolder: true, size: 4096 };
/** @type {Map<string, Entry | undefined>} */
const changes = new Map([['/', folder], ['/tmp', folder]]);
/** @type {Map<string, Set<Call>>} The unfinished calls that looked at each path. */
const watchers = new Map();
/** @type {Map<string, Set<Call>>} Those that changed it. */
const writers = new Map();
/** @type {Call | undefined} */
let running;

/** @param {number} count */
const settleRace = (count) => Math.floor(binding('engine').random('two unfinished calls on one file') * count);

/** @param {string} path */
const parentOf = (path) => path.slice(0, path.lastIndexOf('/')) || '/';

/**
 * @param {Map<string, Set<Call>>} index
 * @param {string} path
 */
function enlist(index, path) {
  if (running) index.set(path, (index.get(path) ?? new Set()).add(running));
}

/**
 * The state that all calls so far lead to.
 * @param {string} path
 * @returns {Entry | undefined}
 */
function latest(path) {
  if (changes.has(path)) return changes.get(path);
  const found = files.stat(path);
  return found?.isFolder ? folder : found && { ...found, source: path };
}

/** @param {string} path */
function rivalOf(path) {
  for (const call of writers.get(path) ?? []) if (call !== running) return call;
  return undefined;
}

/**
 * The state that a call finds, which may be an older one while another call is changing it.
 * @param {string} path
 */
function look(path) {
  running?.seen.add(path);
  enlist(watchers, path);
  const states = [...(rivalOf(path)?.replaced.get(path) ?? []), latest(path)];
  return states[states.length > 1 ? settleRace(states.length) : 0];
}

/**
 * @param {string} path
 * @param {Entry | undefined} entry
 */
function change(path, entry) {
  const before = latest(path);
  for (const watched of Boolean(before) === Boolean(entry) ? [path] : [path, `${parentOf(path)}/*`]) {
    for (const call of watchers.get(watched) ?? []) call.isStale ||= call !== running;
  }
  running?.replaced.set(path, [...(running.replaced.get(path) ?? []), before]);
  enlist(writers, path);
  changes.set(path, entry);
}

/**
 * @param {string} path
 * @param {Uint8Array} bytes
 * @param {boolean} [keepsOld] Whether some of the old content stays.
 */
function write(path, bytes, keepsOld = false) {
  const isRaced = rivalOf(path) !== undefined || (keepsOld && latest(path)?.isRaced);
  change(path, { isFolder: false, size: bytes.length, bytes, isRaced });
}

/**
 * @param {Entry} entry
 * @returns {Uint8Array}
 */
function bytesOf(entry) {
  return entry.bytes ?? new Uint8Array(files.read(entry.source ?? '') ?? new ArrayBuffer(0));
}

/**
 * A file's content, for the program to see.
 * @param {Entry} entry
 */
function contentOf(entry) {
  if (entry.isRaced) settleRace(1);
  return bytesOf(entry);
}

/** @param {string} path */
function namesIn(path) {
  running?.seen.add(`${path}/*`);
  enlist(watchers, `${path}/*`);
  const prefix = path === '/' ? path : `${path}/`;
  const made = [...changes.keys(), '/app'].filter((each) => each !== '/' && parentOf(each) === path);
  const names = new Set([...(files.list(path) ?? []), ...made.map((each) => each.slice(prefix.length))]);
  return [...names].filter((name) => look(prefix + name)).sort();
}

/**
 * Does the work of an asynchronous call.
 * @template Result
 * @param {() => Result} work
 * @returns {{ result: Result, finish: () => Result }} `finish` is for the call's completion, and gives what it reports.
 */
function begin(work) {
  /** @type {Call} */
  const call = { replaced: new Map(), seen: new Set(), isStale: false };
  const leave = () => {
    for (const path of call.seen) watchers.get(path)?.delete(call);
    for (const path of call.replaced.keys()) writers.get(path)?.delete(call);
  };
  running = call;
  try {
    const result = work();
    const finish = () => {
      leave();
      return call.isStale && call.replaced.size === 0 && settleRace(2) === 1 ? work() : result;
    };
    return { result, finish };
  } finally {
    running = undefined;
  }
}

module.exports = { begin, bytesOf, change, contentOf, folder, latest, look, namesIn, parentOf, write };
