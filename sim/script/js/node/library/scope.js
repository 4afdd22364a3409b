// Runs one file of Node's library in the scope that Node gives it, and then does what Node's start-up does to it.
'use strict';

const process = require('../process/process');
const { internalBinding, load, onChange } = require('./modules');

const library = binding('library');

/** @param {string} id */
function requireOfLibrary(id) {
  if (!library.isLoading()) require('./first_use').chargeFirstUse(id);
  return load(id);
}

/** @param {string} id A package that Node carries names Node's modules as a program would. */
const requireOfPackage = (id) =>
  requireOfLibrary(id.startsWith('node:') ? id.slice('node:'.length) : library.has(id) ? id : `internal/deps/${id}`);

/** @type {Record<string, (exports: any) => void>} */
const setUps = {
  'internal/errors': (errors) => require('./stacks').attach(errors),
  'internal/url': (url) => url.installObjectURLMethods?.(),
  'internal/util'(util) {
    // Before Node 20 it asks in a new context.
    if (util.isInsideNodeModules) util.isInsideNodeModules = require('../bindings/util').isInsideNodeModules;
  },
  'internal/util/debuglog': (log) => log.initializeDebugEnv(require('../process/environment').given.NODE_DEBUG),
  'internal/util/inspect': ({ inspect }) => onChange(inspect.defaultOptions, require('../console/console').leaveToNode),
};

/** @type {(id: string, record: { exports: any }) => void} */
function run(id, record) {
  const code = library.code(id) ?? unsupported(`Node's module ${id}`);
  const requireHere = id.startsWith('internal/deps/') ? requireOfPackage : requireOfLibrary;
  code(record.exports, requireHere, record, process, internalBinding, require('./primordials'));
  if (Object.hasOwn(setUps, id)) setUps[id](record.exports);
}

module.exports = { run };
