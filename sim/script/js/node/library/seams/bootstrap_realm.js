// What Node's library asks of its own loader.
'use strict';

const { builtinNameOf } = require('../../loader/builtin_modules');

const isPublic = (/** @type {string} */ id) => builtinNameOf(`node:${id}`) !== undefined;

module.exports = {
  BuiltinModule: {
    canBeRequiredByUsers: isPublic,
    canBeRequiredWithoutScheme: (/** @type {string} */ id) =>
      !id.startsWith('node:') && builtinNameOf(id) !== undefined,
    exists: binding('library').has,
    isBuiltin: (/** @type {string} */ id) => builtinNameOf(id) !== undefined,
  },
};
