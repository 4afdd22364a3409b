// Node's errors, for the parts that are ours and for the bindings.
'use strict';

const { load } = require('./modules');

/** @type {(code: string, ...values: unknown[]) => Error} One of those of `internal/errors`. */
const errorFor = (code, ...values) => new (load('internal/errors').codes[code])(...values);

/** @type {(Type: ErrorConstructor, code: string, message: string) => Error & { code: string }} As C++ makes one. */
const nativeError = (Type, code, message) => Object.assign(new Type(message), { code });

/** @param {{ reason: unknown }} signal */
const abortedBy = (signal) => new (load('internal/errors').AbortError)(undefined, { cause: signal.reason });

/**
 * Throws what Node does unless a value has that type.
 * @type {(value: unknown, name: string, type: 'string' | 'number' | 'boolean' | 'Function') => void}
 */
function requireType(value, name, type) {
  if (typeof value !== type.toLowerCase()) throw errorFor('ERR_INVALID_ARG_TYPE', name, type, value);
}

/**
 * Throws what the timers and `nextTick` throw for a callback that is no function.
 * @param {unknown} callback
 * @returns {never}
 */
function refuseCallback(callback) {
  throw host.major < 12
    ? errorFor('ERR_INVALID_CALLBACK')
    : errorFor('ERR_INVALID_ARG_TYPE', 'callback', 'Function', callback);
}

module.exports = { abortedBy, errorFor, nativeError, refuseCallback, requireType };
