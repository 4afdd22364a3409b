'use strict';

const { abortedBy } = require('../internal/errors');
const lineReader = require('../internal/line_reader');
const { onAbort } = require('../internal/listeners');
const { refusing } = require('../internal/refusing');

class Interface extends lineReader.Interface {
  /**
   * @param {string} query
   * @param {{ signal?: any }} [options]
   */
  question(query, { signal } = {}) {
    return new Promise((resolve, reject) => {
      super.question(query, { signal }, resolve);
      if (signal?.aborted) reject(abortedBy(signal));
      else if (signal) onAbort(signal, () => reject(abortedBy(signal)));
    });
  }
}

module.exports = {
  Interface,
  createInterface: (/** @type {unknown[]} */ ...values) => new Interface(...values),
  ...refusing('readline/promises', 'Readline'),
};
