// Node's `repl` needs a second context even to load.
'use strict';

const { builtinModules } = require('../../loader/builtin_modules');
const { standIn } = require('../../../shared/stand_in');

for (const name of ['start', 'REPLServer', 'Recoverable', ...(host.major < 20 ? [] : ['isValidSyntax'])]) {
  exports[name] = standIn(`repl.${name}`, true, 'use readline, with streams of your own');
}
exports.writer = Object.assign(standIn('repl.writer', true, 'use util.inspect'), {
  options: standIn('repl.writer.options', false, 'use util.inspect.defaultOptions'),
});
exports.REPL_MODE_SLOPPY = Symbol('repl-sloppy');
exports.REPL_MODE_STRICT = Symbol('repl-strict');
exports._builtinLibs = builtinModules.filter((id) => !/^_|:/.test(id));
if (host.major >= 12) exports.builtinModules = exports._builtinLibs;
