'use strict';

/** @param {Error} error */
function getErrorSourcePositions(error) {
  const { file = '', line = 0, column = 1 } = binding('engine').originOf(error) ?? {};
  const sourceLine = require('../loader/sources').textOf(file)?.split(/\r\n|[\r\n\u2028\u2029]/)[line - 1];
  // Our place of a call is its parenthesis, in characters. V8's is the name before that, if any, in code units.
  const before = [...(sourceLine ?? '')].slice(0, column - 1).join('');
  const name = sourceLine?.[before.length] === '(' ? before.search(/(?<![\p{IDC}$])[\p{IDC}$]+\s*$/u) : -1;
  return { sourceLine, scriptResourceName: file, lineNumber: line, startColumn: name < 0 ? before.length : name };
}

module.exports = {
  getErrorSourcePositions,
  noSideEffectsToString: (/** @type {unknown} */ value) => require('../process/fatal').plainTextOf(value),
  setGetSourceMapErrorSource() {},
  setSourceMapsEnabled() {},
  triggerUncaughtException: binding('process').raise,
};
