// Node's command line, which has no options.
'use strict';

const { fact } = require('../modules');

const values = fact('options');

module.exports = {
  getAllowUnauthorized: () => false,
  getEmbedderOptions: () => ({}),
  getOptionValue: (/** @type {string} */ name) => values[name],
};
