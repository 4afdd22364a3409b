'use strict';

const { fact } = require('../library/modules');

/** @type {Map<number, [string, string]>} */
const errors = new Map(fact('errors'));

module.exports = {
  errmap: errors,
  errname: (/** @type {number} */ errno) => errors.get(errno)?.[0] ?? `Unknown system error ${errno}`,
  getErrorMap: () => new Map(errors),
  getErrorMessage: (/** @type {number} */ errno) => errors.get(errno)?.[1] ?? `Unknown system error ${errno}`,
};
