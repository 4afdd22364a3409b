'use strict';

/**
 * `Promise.withResolvers`, which older hosts lack.
 * @returns {PromiseWithResolvers<any>}
 */
function deferred() {
  /** @type {any} */
  let settlers;
  const promise = new Promise((resolve, reject) => (settlers = { resolve, reject }));
  return { promise, ...settlers };
}

module.exports = { deferred };
