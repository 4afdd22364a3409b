'use strict';

const { builtinModules, builtinNameOf } = require('./builtin_modules');
const { Module, requireOf } = require('./commonjs');

/** @param {string | { href: string }} place A file's path or URL. */
function createRequire(place) {
  const text = String(place);
  return requireOf(new Module(text.startsWith('file://') ? decodeURIComponent(text.slice('file://'.length)) : text));
}

module.exports = Object.assign(Module, {
  Module,
  builtinModules,
  createRequire,
  isBuiltin: (/** @type {string} */ specifier) => builtinNameOf(specifier) !== undefined,
  register: () => unsupported('module.register'),
  registerHooks: () => unsupported('module.registerHooks'),
});
