// `console.Console`, for the methods that only format and write.
'use strict';

const { format } = require('../../shared/inspect');
const { refusing } = require('./refusing');

class Console {
  /**
   * @param {any} output A stream, or options with one.
   * @param {any} [errorOutput]
   */
  constructor(output, errorOutput) {
    const { stdout, stderr = stdout } = output.write ? { stdout: output, stderr: errorOutput } : output;
    const writerTo = (/** @type {any} */ stream) => (/** @type {unknown[]} */ ...values) =>
      void stream.write(`${format(...values)}\n`, () => {});
    const [log, error] = [writerTo(stdout), writerTo(stderr)];
    const others = refusing('Console', 'assert count countReset dir group groupEnd table time timeEnd timeLog trace');
    Object.assign(this, { log, info: log, debug: log, error, warn: error }, others);
  }
}

module.exports = { Console };
