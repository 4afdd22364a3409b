// Loads the files of Node's own `lib/`, and the bindings that they stand on.
//
// Later runs start with all that earlier runs have loaded, so a load is kept only if no program could tell.
'use strict';

const library = binding('library');
const modules = binding('modules');

/** @type {Map<string, { exports: any }>} */
const records = new Map();
/** @type {Set<unknown>} The exports of the public modules. */
const published = new Set();

/** @type {Map<object, () => void>} */
const reactions = new Map();

/** Whether the program has replaced something that a module could pick up as it loads. */
let isPatched = false;
let hasEffect = false;
let depth = 0;

/** The modules that are ours, by the name of Node's that each stands for. */
const ours = {
  __proto__: null,
  async_hooks: 'async/async_hooks',
  domain: 'async/domain',
  module: 'loader/module',
  process: 'process/process',
  timers: 'timers/timers',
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
  } else {
    require('./scope').run(id, record);
  }
  if (id.startsWith('internal/') || id.startsWith('binding:') || id === 'process' || id === 'console') return;
  published.add(record.exports);
  library.watch(record.exports);
}

/** @type {(id: string, record: { exports: any }) => void} */
function loadInto(id, record) {
  if (depth++ === 0) {
    hasEffect = false;
    library.keep(id, !isPatched);
  }
  records.set(id, record);
  try {
    evaluate(id, record);
  } catch (error) {
    records.delete(id);
    hasEffect = true;
    throw error;
  } finally {
    if (--depth === 0 && hasEffect) library.keep(id, false);
  }
}

/**
 * The exports of one of Node's modules, at no cost in virtual time.
 * @param {string} id As in "fs" or "internal/errors".
 * @returns {any}
 */
function load(id) {
  const known = records.get(id);
  if (known) return known.exports;
  const record = { exports: {} };
  library.whileLoading(() => loadInto(id, record));
  return record.exports;
}

/** @param {string} name */
const internalBinding = (name) => load(`binding:${name}`);

/** @param {object} owner A built-in, or the exports of a module, of which a member is about to be replaced. */
function beforeChange(owner) {
  if (published.has(owner)) isPatched = true;
  else reactions.get(owner)?.();
  require('./primordials');
}

/** @type {(owner: object, react: () => void) => void} It reacts once, before a member is first replaced. */
function onChange(owner, react) {
  reactions.set(owner, react);
  library.watch(owner);
}

/** Says that the modules which are loading now do more than define things. */
function noteEffect() {
  hasEffect = true;
}

/** @param {string} name One of the facts that tools/extract_node.js has recorded. */
const fact = (name) => library.code(`fact:${name}`);

module.exports = { beforeChange, fact, internalBinding, load, noteEffect, onChange, oursFor, records };
