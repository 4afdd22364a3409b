'use strict';

const { wordsOf } = require('../../shared/words');

/**
 * Stand-ins for the functions and classes of a module that are not modelled. Using one ends the run with its name.
 * @param {string} owner
 * @param {string} names Separated by white space.
 * @returns {Record<string, () => never>}
 */
function refusing(owner, names) {
  const refuser = (/** @type {string} */ name) =>
    function () {
      return unsupported(`${owner}.${name}`);
    };
  return Object.fromEntries(wordsOf(names).map((name) => [name, refuser(name)]));
}

/**
 * Ends the run if an option that is not modelled is set.
 * @param {string} api
 * @param {Record<string, unknown> | null | undefined} options
 * @param {string} names Separated by white space.
 */
function refuseOptions(api, options, names) {
  const name = wordsOf(names).find((each) => options?.[each] != null && options[each] !== false);
  if (name) unsupported(`${api} with \`${name}\``);
}

/**
 * Ends the run if an instance is printed, since Node would show private fields that the model lacks.
 * @param {object} prototype
 */
function refusePrinting(prototype) {
  /** @param {number} depth */
  function inspect(depth) {
    const { name } = this.constructor;
    return depth < 0 ? `[${name}]` : unsupported(`printing the ${name} object`);
  }
  const property = { value: inspect, writable: true, configurable: true };
  Object.defineProperty(prototype, Symbol.for('nodejs.util.inspect.custom'), property);
}

module.exports = { refuseOptions, refusePrinting, refusing };
