// The module `module`: the members of the class that no `require` needs.
'use strict';

const { builtinModules, builtinNameOf } = require('./builtin_modules');
const { Module, requireOf } = require('./commonjs');
const { wrapping } = require('./require_file');
const { wordsOf } = require('../../shared/words');

require('./require_lookup');

/** @param {any} place A file's path or URL. */
function pathOf(place) {
  if (typeof place === 'string' && place.startsWith('/')) return place;
  if (typeof place === 'string' && /^file:\/\/\/[^%?#\\]*$/.test(place)) return place.slice('file://'.length);
  const { load } = require('../library/modules');
  try {
    return load('internal/url').fileURLToPath(place);
  } catch {
    const reason = 'must be a file URL object, file URL string, or absolute path string';
    throw require('../library/errors').errorFor('ERR_INVALID_ARG_VALUE', 'filename', place, reason);
  }
}

/** @param {unknown} place */
function createRequire(place) {
  const filename = pathOf(place).replace(/\/$/, '/noop.js');
  const paths = Module._nodeModulePaths(require('../system/paths').folderOf(filename));
  return requireOf(Object.assign(new Module(filename), { filename, paths }));
}

const compileCacheStatus = { FAILED: 0, ENABLED: 1, ALREADY_ENABLED: 2, DISABLED: 3 };

/** The members that came with each version. No source map is ever read, and no code is cached. */
const membersSince = {
  10: { Module, builtinModules },
  18: {
    createRequire,
    findSourceMap() {},
    isBuiltin: (/** @type {unknown} */ name) => typeof name === 'string' && builtinNameOf(name) !== undefined,
    syncBuiltinESMExports: () => require('./facades').syncBuiltins(),
  },
  22: {
    constants: Object.freeze({
      __proto__: null,
      compileCacheStatus: Object.freeze({ __proto__: null, ...compileCacheStatus }),
    }),
    enableCompileCache: () => ({ status: compileCacheStatus.DISABLED }),
    flushCompileCache() {},
    getCompileCacheDir() {},
    getSourceMapsSupport: () =>
      Object.freeze({ __proto__: null, enabled: false, nodeModules: false, generatedCode: false }),
  },
};
const refusedSince = {
  10: '_preloadModules runMain',
  18: 'SourceMap register',
  22: 'findPackageJSON registerHooks setSourceMapsSupport stripTypeScriptTypes',
};

/** @param {string} name */
const refuser = (name) => function () {
  const isHook = /^(register|_stat|_readPackage)/.test(name);
  unsupported(
    `module.${name}`,
    isHook ? 'replace Module._load or Module._resolveFilename instead' : 'leave the call out',
  );
};

for (const major of [10, 18, 22].filter((each) => each <= host.major)) {
  Object.assign(Module, membersSince[major]);
  for (const name of wordsOf(refusedSince[major])) Module[name] = refuser(name);
}
if (host.major < 12) Module.createRequireFromPath = createRequire;
if (host.major < 26) Module._debug = () => {};
for (const name of host.major < 18 ? [] : ['_readPackage', '_stat']) {
  Object.defineProperty(Module, name, { get: () => refuser(name), set: refuser(name), configurable: true });
}
for (const name of ['wrap', 'wrapper']) {
  const set = (/** @type {unknown} */ value) => (wrapping[name] = value);
  Object.defineProperty(Module, name, { get: () => wrapping[name], set });
}

module.exports = Module;
