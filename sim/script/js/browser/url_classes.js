// @globals URL URLSearchParams
'use strict';

const { URL, URLSearchParams } = require('whatwg-url');

const inspectCustom = Symbol.for('nodejs.util.inspect.custom');
const shownFields = [
  'href', 'origin', 'protocol', 'username', 'password', 'host', 'hostname', 'port', 'pathname', 'search',
  'searchParams', 'hash',
];

/**
 * @typedef {(value: unknown, options?: object) => string} Inspect
 * @typedef {(this: any, depth: number, options: object, inspect: Inspect) => string} Inspector
 */

/** @type {Inspector} */
function inspectUrl(_depth, options, inspect) {
  return `URL ${inspect(Object.fromEntries(shownFields.map((name) => [name, this[name]])), options)}`;
}

/** @type {Inspector} */
function inspectSearchParams(_depth, options, inspect) {
  const pairs = [...this].map(([name, value]) => `${inspect(name, options)} => ${inspect(value, options)}`);
  return pairs.length > 0 ? `URLSearchParams { ${pairs.join(', ')} }` : 'URLSearchParams {}';
}

URL.prototype[inspectCustom] = inspectUrl;
URLSearchParams.prototype[inspectCustom] = inspectSearchParams;

for (const name of ['createObjectURL', 'revokeObjectURL']) {
  URL[name] = (/** @type {any} */ value) => require('./body')[name](value);
}
for (const Kind of [URL, URLSearchParams]) require('./interfaces').expose(Kind);

module.exports = { URL, URLSearchParams };
