// Runs one file of Node's library in the scope that Node gives it.
'use strict';

const { isTracked } = require('../../shared/tracker');
const process = require('../process/process');
const { internalBinding, oursFor, use } = require('./modules');
const setUps = require('./set_ups');

const library = binding('library');

/** @param {string} id */
function requireOfLibrary(id) {
  if (isTracked && !library.isLoading()) binding('tracker').noteLazyLoad();
  return id === 'timers' ? require('../timers/timers') : use(id);
}

/** @param {string} id A package that Node carries names Node's modules as a program would. */
const requireOfPackage = (id) =>
  requireOfLibrary(id.startsWith('node:') ? id.slice('node:'.length) : library.has(id) ? id : `internal/deps/${id}`);

/**
 * @typedef {object} Scope What a file of ./scopes changes for the module of its name.
 * @property {object} [process]
 * @property {Record<string, object>} [modules] What it gets for a `require`.
 * @property {object} [primordials] Those that differ.
 * @property {object} [WebAssembly] Only for undici.
 */

/** Node 10's library asks `process` for most bindings, as programs do. */
const processOfLibrary = library.has('internal/per_context/primordials')
  ? process
  : new Proxy(process, { get: (_target, key) => (key === 'binding' ? internalBinding : process[key]) });

/** A module that loads again finds what it has defined for good on the exports of others. */
const ofSecondLoad = {
  ObjectDefineProperty(/** @type {object} */ owner, /** @type {PropertyKey} */ key, /** @type {object} */ member) {
    const isDone = library.isLoading() && Object.getOwnPropertyDescriptor(owner, key)?.configurable === false;
    if (isDone) Reflect.defineProperty(owner, key, member);
    return isDone ? owner : require('./primordials').ObjectDefineProperty(owner, key, member);
  },
};

/** @type {(id: string, record: { exports: any }, isAgain: boolean) => void} */
function run(id, record, isAgain) {
  const code = library.code(id) ?? unsupported(`Node's module ${id}`);
  const isOfTests = id === 'test' || id.startsWith('internal/test_runner/');
  /** @type {Scope} */
  const scope = isOfTests ? require('../test/scope') : oursFor('scopes', id);
  const { process: own = processOfLibrary, modules, primordials, WebAssembly } = scope ?? {};
  const usual = id.startsWith('internal/deps/') ? requireOfPackage : requireOfLibrary;
  const requireHere = modules ? (/** @type {string} */ name) => modules[name] ?? usual(name) : usual;
  const changes = isAgain ? { ...ofSecondLoad, ...primordials } : primordials;
  const builtins = changes ? { __proto__: require('./primordials'), ...changes } : require('./primordials');
  code(record.exports, requireHere, record, own, internalBinding, builtins, WebAssembly);
  setUps[id]?.(record.exports);
  if (isTracked) require('./unshared')[id]?.(record.exports);
}

module.exports = { run };
