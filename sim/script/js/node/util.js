'use strict';

const { format, formatWithOptions, inspect } = require('../shared/inspect');
const { aborted, callbackify, promisify } = require('./internal/promise_adapters');
const { refusing } = require('./internal/refusing');

/**
 * @param {Function} child
 * @param {Function} parent
 */
function inherits(child, parent) {
  Object.defineProperty(child, 'super_', { value: parent, writable: true, configurable: true });
  Object.setPrototypeOf(child.prototype, parent.prototype);
}

/** Those that have warned. Functions with one code share one warning. */
const deprecations = new Set();

/**
 * @param {Function} action
 * @param {string} message
 * @param {string} [code]
 */
function deprecate(action, message, code) {
  const key = code ?? {};
  return function deprecated(/** @type {unknown[]} */ ...values) {
    if (!deprecations.has(key)) require('./process').emitWarning(message, 'DeprecationWarning', code);
    deprecations.add(key);
    return new.target ? Reflect.construct(action, values) : action.apply(this, values);
  };
}

const debuglog = () => Object.assign(() => {}, { enabled: false });

module.exports = {
  aborted,
  callbackify,
  debug: debuglog,
  debuglog,
  deprecate,
  format,
  formatWithOptions,
  inherits,
  inspect,
  isArray: Array.isArray,
  isDeepStrictEqual: (/** @type {unknown} */ left, /** @type {unknown} */ right) =>
    require('./internal/assert/deep_equal').isDeepEqual(left, right, true),
  promisify,
  stripVTControlCharacters: (/** @type {string} */ text) => require('../shared/inspect/text').withoutColors(text),
  /** Standard output is a pipe, which gets no colours. */
  styleText: (/** @type {unknown} */ _style, /** @type {string} */ text) =>
    host.major >= 22 ? text : unsupported('util.styleText before Node 22'),
  ...refusing('util', `MIMEType _extend diff getCallSites getSystemErrorMap getSystemErrorMessage
    getSystemErrorName debounce log markPromiseAsHandled parseArgs parseEnv throttle toUSVString
    transferableAbortController transferableAbortSignal`),
  get types() {
    return require('./util/types');
  },
  get TextDecoder() {
    return require('../shared/text_encoding').TextDecoder;
  },
  get TextEncoder() {
    return require('../shared/text_encoding').TextEncoder;
  },
};
