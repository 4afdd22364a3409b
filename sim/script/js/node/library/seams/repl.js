// Node's `repl` needs a second context even to load.
'use strict';

const { builtinModules } = require('../../loader/builtin_modules');
const { standIn } = require('../../../shared/stand_in');

for (const name of ['start', 'writer', 'REPLServer', 'Recoverable']) {
  exports[name] = standIn(`repl.${name}`, true, 'use readline, with streams of your own');
}
exports.REPL_MODE_SLOPPY = Symbol('repl-sloppy');
exports.REPL_MODE_STRICT = Symbol('repl-strict');
exports.builtinModules = builtinModules.filter((id) => !/^_|:/.test(id));
