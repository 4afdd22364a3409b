'use strict';

/** @param {Error} error */
function getErrorSourcePositions(error) {
  const { file = '', line = 0, column = 1 } = binding('engine').originOf(error) ?? {};
  const sourceLine = require('../loader/sources').textOf(file)?.split(/\r\n|[\r\n\u2028\u2029]/)[line - 1];
  // The engine counts characters, and V8 code units.
  const startColumn = [...(sourceLine ?? '')].slice(0, column - 1).join('').length;
  return { sourceLine, scriptResourceName: file, lineNumber: line, startColumn };
}

module.exports = {
  getErrorSourcePositions,
  noSideEffectsToString: (/** @type {unknown} */ value) => require('../process/fatal').plainTextOf(value),
  setGetSourceMapErrorSource() {},
  setSourceMapsEnabled() {},
  triggerUncaughtException: binding('process').raise,
};
