'use strict';

const { describe } = require('../shared/thrown');

/** @param {string} name */
const hintFor = (name) =>
  (/^(require|process|setImmediate|Buffer|__filename)$/.test(name) ? 'only Node has it, so try --host node' : '');

module.exports = { textOf: (/** @type {unknown} */ value) => describe(value, hintFor) };
