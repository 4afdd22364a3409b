// Values as Node's console prints them. Objects need the larger modules in `inspect/`, which load on first use.
'use strict';

const { isLazy, lazily, mayInclude } = binding('engine');

const custom = Symbol.for('nodejs.util.inspect.custom');

/**
 * @typedef {object} InspectOptions
 * @property {boolean} showHidden
 * @property {number | null} depth
 * @property {boolean} colors
 * @property {boolean} customInspect
 * @property {boolean} showProxy
 * @property {number | null} maxArrayLength
 * @property {number | null} maxStringLength
 * @property {number} breakLength
 * @property {boolean | number} compact
 * @property {boolean | ((left: string, right: string) => number)} sorted
 * @property {boolean | 'get' | 'set'} getters
 * @property {boolean} numericSeparator
 */

/** @type {InspectOptions} */
const defaultOptions = {
  showHidden: false,
  depth: 2,
  colors: false,
  customInspect: true,
  showProxy: false,
  maxArrayLength: 100,
  maxStringLength: host.major < 14 ? null : 10000,
  breakLength: host.major < 12 ? 60 : 80,
  compact: host.major < 12 ? true : 3,
  sorted: false,
  getters: false,
  numericSeparator: false,
};

/**
 * `util.inspect`, also in its form `(value, showHidden, depth, colors)`.
 * @param {unknown} value
 * @param {Partial<InspectOptions> | boolean} [options]
 * @param {number | null} [depth]
 * @param {boolean} [colors]
 * @returns {string}
 */
function inspect(value, options, depth, colors) {
  if (isLazy(value) && typeof value !== 'string') {
    return lazily((plain) => inspect(plain, options, depth, colors), value);
  }
  const chosen = { ...defaultOptions };
  if (depth !== undefined) chosen.depth = depth;
  if (colors !== undefined) chosen.colors = colors;
  Object.assign(chosen, typeof options === 'boolean' ? { showHidden: options } : options);
  return new (require('./inspect/printer').Printer)(chosen, inspect).print(value, 0);
}

inspect.custom = custom;
Object.defineProperty(inspect, 'defaultOptions', {
  get: () => defaultOptions,
  set(options) {
    Object.assign(defaultOptions, options);
  },
});

/**
 * One argument of `console.log` that no specifier took.
 * @param {unknown} value
 * @param {Partial<InspectOptions> | undefined} options
 */
function formatArgument(value, options) {
  if (typeof value === 'string') return value;
  if (isLazy(value)) return inspect(value, options);
  const isPlain = typeof value === 'boolean' || value == null || (typeof value === 'number' && value !== 0);
  const isStyled = options?.colors || options?.numericSeparator || defaultOptions.colors;
  if (!isStyled && (isPlain || Object.is(value, 0))) return `${value}`;
  return inspect(value, options);
}

/**
 * @param {Partial<InspectOptions> | undefined} options
 * @param {...unknown} values
 * @returns {string}
 */
function formatWithOptions(options, ...values) {
  const first = values[0];
  if (values.length > 1 && typeof first === 'string' && mayInclude(first, '%')) {
    values = require('./inspect/specifiers').fillSpecifiers(first, values.slice(1), options, inspect);
  }
  if (host.major < 12) {
    const isPlain = (/** @type {unknown} */ value) => typeof first === 'string' && !/object|symbol/.test(typeof value);
    return values.map((value) => (isPlain(value) ? String(value) : inspect(value, options))).join(' ');
  }
  let text = '';
  for (let index = 0; index < values.length; index++) {
    text += (index === 0 ? '' : ' ') + formatArgument(values[index], options);
  }
  return text;
}

/** @param {...unknown} values */
function format(...values) {
  return values.length === 1 && typeof values[0] === 'string' ? values[0] : formatWithOptions(undefined, ...values);
}

module.exports = { format, formatWithOptions, inspect };
