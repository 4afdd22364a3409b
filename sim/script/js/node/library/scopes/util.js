// Node borrows the RegExp of a second context, so that its own matches leave `RegExp.$1` alone. Here there is only one.
'use strict';

const { load } = require('../modules');
const { RegExp } = /** @type {any} */ (require('../primordials'));

/** @type {(code: string, ...rest: unknown[]) => unknown} */
const runInNewContext = (code, ...rest) => (code === 'this' ? { RegExp } : load('vm').runInNewContext(code, ...rest));

module.exports = { modules: { vm: { runInNewContext } } };
