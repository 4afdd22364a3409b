'use strict';

const { lookUp, refusedQueries } = require('../internal/lookup');

/**
 * @param {string} name
 * @param {any} [options]
 */
function lookup(name, options) {
  return new Promise((resolve, reject) => {
    lookUp(name, options, (error, found) => (error ? reject(error) : resolve(options?.all ? [found] : found)));
  });
}

module.exports = { lookup, ...refusedQueries('dns.promises') };
