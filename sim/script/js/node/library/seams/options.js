// Node's command line, which has no options but one: the report of `node:test` is no part of the order.
'use strict';

const { fact } = require('../modules');

const values = fact('options');

module.exports = {
  getAllowUnauthorized: () => false,
  getEmbedderOptions: () => ({}),
  getOptionValue: (/** @type {string} */ name) => values[name],
};
