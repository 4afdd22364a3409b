// Values as Node's console prints them, since a browser has no one text for an object. The printer loads on first use.
'use strict';

const { isLazy, lazily, mayInclude } = binding('engine');

const defaultOptions = {
  showHidden: false,
  depth: 2,
  customInspect: true,
  showProxy: false,
  maxArrayLength: 100,
  breakLength: 80,
};

/** @typedef {typeof defaultOptions} InspectOptions */

/** @type {(value: unknown, options?: Partial<InspectOptions>) => string} */
function inspect(value, options) {
  if (isLazy(value) && typeof value !== 'string') return lazily((plain) => inspect(plain, options), value);
  return new (require('./printer').Printer)({ ...defaultOptions, ...options }, inspect).print(value, 0);
}

/** @param {unknown} value One argument of `console.log` that no specifier took. */
function formatArgument(value) {
  if (typeof value === 'string') return value;
  if (isLazy(value)) return inspect(value);
  const isPlain = typeof value === 'boolean' || value == null || (typeof value === 'number' && !Object.is(value, -0));
  return isPlain ? `${value}` : inspect(value);
}

/** @type {(...values: unknown[]) => string} */
function format(...values) {
  const first = values[0];
  if (values.length > 1 && typeof first === 'string' && mayInclude(first, '%')) {
    values = require('./specifiers').fillSpecifiers(first, values.slice(1), inspect);
  }
  let text = '';
  for (let index = 0; index < values.length; index++) text += (index === 0 ? '' : ' ') + formatArgument(values[index]);
  return text;
}

module.exports = { format, inspect };
