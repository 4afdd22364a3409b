'use strict';

const { lookUp, refusedQueries } = require('./internal/lookup');
const { isIP } = require('./internal/net/addresses');
const { resultNames } = require('./internal/promise_adapters');
const { nextTick } = require('./internal/tick');
const { validateFunction } = require('./internal/validate');

/**
 * @param {string} name
 * @param {any} options
 * @param {any} [callback]
 */
function lookup(name, options, callback = options) {
  validateFunction(callback, 'callback');
  lookUp(name, options, (error, found) => {
    const results = error ? [error] : options?.all ? [null, [found]] : [null, found?.address, found?.family];
    if (isIP(name)) nextTick(callback, ...results);
    else callback(...results);
  });
  return {};
}
lookup[resultNames] = ['address', 'family'];

module.exports = {
  lookup,
  setDefaultResultOrder() {},
  ...refusedQueries('dns'),
  get promises() {
    return require('./dns/promises');
  },
};
