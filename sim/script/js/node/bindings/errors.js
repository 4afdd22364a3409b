'use strict';

/** @param {Error} error */
function getErrorSourcePositions(error) {
  const { file = '', line = 0, column = 1 } = binding('engine').originOf(error) ?? {};
  const sourceLine = require('../loader/packages').textOf(file)?.split(/\r\n|[\r\n\u2028\u2029]/)[line - 1];
  return { sourceLine, scriptResourceName: file, lineNumber: line, startColumn: column - 1 };
}

module.exports = {
  getErrorSourcePositions,
  noSideEffectsToString: (/** @type {unknown} */ value) => require('../process/fatal').plainTextOf(value),
  setGetSourceMapErrorSource() {},
  setSourceMapsEnabled() {},
  triggerUncaughtException: binding('process').raise,
};
