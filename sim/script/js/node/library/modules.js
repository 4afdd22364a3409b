// Loads the files of Node's own `lib/`, and the bindings that they stand on.
//
// A run may start with modules that an earlier run or the build has loaded. No program may be able to tell, so a module
// is loaded anew if it has an effect as it loads, or could pick up an export that the program has replaced.
'use strict';

const { fillIn } = require('../../shared/tracker');

const library = binding('library');
const modules = binding('modules');

/**
 * @typedef {object} ModuleRecord
 * @property {any} exports
 * @property {string[]} needs What it required as it loaded.
 * @property {boolean} isAsked Whether this run has asked for it, other than for another module that was loading.
 * @property {boolean} isOfThisRun Whether it, or something that it needs, is not as the next run would have it.
 */

/** @type {Map<string, ModuleRecord>} */
const records = new Map();
/** @type {ModuleRecord[]} The innermost last. */
const loading = [];
/** @type {Map<object, () => void>} */
const reactions = new Map();

/** Node has loaded these before any program starts. */
const startupModules = ['buffer', 'events', 'fs', 'path', 'util', 'internal/url'];

/** @type {Set<string>} The modules that a snapshot had, and that must load again. */
const forgotten = new Set();

/** The modules that are ours, by the name of Node's that each stands for. */
const ours = {
  __proto__: null,
  async_hooks: 'async/async_hooks',
  domain: 'async/domain',
  module: 'loader/module',
  process: 'process/process',
  repl: 'library/seams/repl',
  timers: 'timers/module',
  'timers/promises': 'timers/promises',
};

/** @type {(folder: string, id: string) => any} The file that is named after an internal module, if there is one. */
function oursFor(folder, id) {
  if (folder === 'seams' && !id.startsWith('internal/')) return undefined;
  const file = `library/${folder}/${id.replace(/^internal\//, '').replaceAll('/', '_')}`;
  return modules.hasBuiltin(file) ? modules.builtin(file) : undefined;
}

/** @type {(id: string, record: { exports: any }) => void} */
function evaluate(id, record) {
  const own = id in ours ? modules.builtin(ours[id]) : oursFor('seams', id);
  if (id.startsWith('binding:')) {
    record.exports = require('./bindings').make(id.slice('binding:'.length));
  } else if (id === 'console' || id === 'internal/console/global') {
    record.exports = require('../console/console').console;
  } else if (own) {
    record.exports = own;
    if (id === 'domain') {
      noteEffect();
      load('events').usingDomains = true;
    }
  } else {
    require('./scope').run(id, record, forgotten.has(id));
  }
  if (!/^(internal\/|binding:|process$|console$)/.test(id)) onChange(record.exports, () => notePatch(id));
}

/** @type {(id: string) => ModuleRecord} */
function loadAnew(id) {
  /** @type {ModuleRecord} */
  const record = { exports: {}, needs: [], isAsked: false, isOfThisRun: false };
  const isOutermost = loading.push(record) === 1;
  if (isOutermost) library.keep(id, true);
  records.set(id, record);
  try {
    evaluate(id, record);
  } catch (error) {
    records.delete(id);
    record.isOfThisRun = true;
    throw error;
  } finally {
    loading.pop();
    if (isOutermost && record.isOfThisRun) library.keep(id, false);
  }
  return record;
}

/** @param {string} id */
const preload = (id) => records.get(id) ?? library.whileLoading(() => loadAnew(id));

/**
 * The exports of one of Node's modules, at no cost in virtual time.
 * @param {string} id As in "fs" or "internal/errors".
 * @returns {any}
 */
function load(id) {
  const record = preload(id);
  if (loading.length === 0) {
    if (!record.isAsked) fillIn(() => (record.isAsked = true));
  } else {
    loading[loading.length - 1].needs.push(id);
    if (record.isOfThisRun) noteEffect();
  }
  return record.exports;
}

/** @param {string} id The same, at the cost of a first use unless another module is loading. */
function use(id) {
  if (!library.isLoading()) require('./first_use').chargeFirstUse(id);
  return load(id);
}

/** @type {(ids: string[], next: (id: string) => string[]) => Set<string>} */
function closureOf(ids, next) {
  const reached = new Set(ids);
  for (const id of reached) for (const other of next(id)) reached.add(other);
  return reached;
}

/** @param {string} patched One of its exports is about to be replaced, so what is still to be loaded must see that. */
function notePatch(patched) {
  startupModules.forEach(load);
  const all = [...records];
  const inUse =
    closureOf(all.filter(([, { isAsked }]) => isAsked).map(([id]) => id), (id) => records.get(id)?.needs ?? []);
  const waiting = all.filter(([id]) => !inUse.has(id) && !id.startsWith('binding:'));
  const dependents = (/** @type {string} */ id) =>
    waiting.filter(([, { needs }]) => needs.includes(id)).map(([other]) => other);
  for (const id of closureOf(dependents(patched), dependents)) {
    records.delete(id);
    forgotten.add(id);
  }
  preload(patched).isOfThisRun = true;
}

/** @param {string} name */
const internalBinding = (name) => load(`binding:${name}`);

/** @param {object} owner A built-in, or the exports of a module, of which a member is about to be replaced. */
function beforeChange(owner) {
  reactions.get(owner)?.();
  require('./primordials');
}

/** @type {(owner: object, react: () => void) => void} It reacts once, before a member is first replaced. */
function onChange(owner, react) {
  reactions.set(owner, react);
  library.watch(owner);
}

/** Says that the modules which are loading now do more than define things. */
function noteEffect() {
  if (loading.length > 0) binding('tracker').noteEffect();
  for (const record of loading) record.isOfThisRun = true;
}

/** @param {string} name One of the facts that tools/extract_node.js has recorded. */
const fact = (name) => library.code(`fact:${name}`);

module.exports = { beforeChange, fact, internalBinding, load, noteEffect, onChange, oursFor, preload, records, use };
