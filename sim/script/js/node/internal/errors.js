// Errors with Node's codes and wording.
'use strict';

/** @param {unknown} value */
const inspect = (value, options = {}) => require('../../shared/inspect').inspect(value, options);

const typeNames = ['string', 'function', 'number', 'object', 'Function', 'Object', 'boolean', 'bigint', 'symbol'];

/**
 * @param {ErrorConstructor | TypeErrorConstructor | RangeErrorConstructor} Type
 * @param {string} code
 * @param {string} message
 * @returns {Error & { code: string }}
 */
function nodeError(Type, code, message) {
  const error = new Type(message);
  const heading = `${error.name} [${code}]`;
  error.stack = error.stack?.replace(error.name, heading);
  const hidden = { writable: true, configurable: true };
  if (host.major < 12) Object.defineProperty(error, 'name', { ...hidden, value: heading });
  else Object.defineProperty(error, 'toString', { ...hidden, value: () => `${heading}: ${error.message}` });
  return Object.assign(error, { code });
}

/** @param {string[]} words */
function either(words) {
  return words.length < 3 ? words.join(' or ') : `${words.slice(0, -1).join(', ')}, or ${words.at(-1)}`;
}

/** @param {any} value */
function describeReceived(value) {
  if (host.major < 12) return `type ${typeof value}`;
  if (value == null) return String(value);
  if (typeof value === 'function') return `function ${value.name}`;
  if (typeof value === 'object') {
    return value.constructor?.name ? `an instance of ${value.constructor.name}` : inspect(value, { depth: -1 });
  }
  const shown = typeof value === 'string' && value.length > 28 ? `${value.slice(0, 25)}...` : value;
  return `type ${typeof value} (${inspect(shown)})`;
}

/** @param {string[]} expected Names of types and classes. */
function describeExpected(expected) {
  const ofType = (/** @type {string[]} */ names) => `${names.length > 1 ? 'one of' : 'of'} type ${either(names)}`;
  if (host.major < 12) return ofType(expected);
  const types = expected.filter((name) => typeNames.includes(name)).map((name) => name.toLowerCase());
  const classes = expected.filter((name) => !typeNames.includes(name));
  return [types.length && ofType(types), classes.length && `an instance of ${either(classes)}`]
    .filter(Boolean)
    .join(' or ');
}

/** @param {string} name */
const roleOf = (name) => (name.includes('.') ? 'property' : 'argument');

/**
 * @param {string} name
 * @param {string | string[]} expected
 * @param {unknown} actual
 */
function invalidArgType(name, expected, actual) {
  const subject = name.endsWith(' argument') ? name : `"${name}" ${roleOf(name)}`;
  const message = `The ${subject} must be ${describeExpected([expected].flat())}. Received ${describeReceived(actual)}`;
  return nodeError(TypeError, 'ERR_INVALID_ARG_TYPE', message);
}

/**
 * @param {string} name
 * @param {unknown} value
 */
function invalidArgValue(name, value, reason = 'is invalid') {
  const message = `The ${roleOf(name)} '${name}' ${reason}. Received ${inspect(value)}`;
  return nodeError(TypeError, 'ERR_INVALID_ARG_VALUE', message);
}

/**
 * @param {string} name
 * @param {string} range
 * @param {unknown} value
 */
function outOfRange(name, range, value) {
  const shown = inspect(value, { numericSeparator: Number.isInteger(value) && Math.abs(Number(value)) > 2 ** 32 });
  const message = `The value of "${name}" is out of range. It must be ${range}. Received ${shown}`;
  return nodeError(RangeError, 'ERR_OUT_OF_RANGE', message);
}

class AbortError extends Error {
  /** @param {ErrorOptions} [options] */
  constructor(message = 'The operation was aborted', options = undefined) {
    super(message, options);
    this.code = 'ABORT_ERR';
    this.name = 'AbortError';
  }
}

/**
 * What an operation fails with when `signal` stops it.
 * @param {{ reason: unknown }} signal
 */
function abortedBy(signal) {
  return new AbortError(undefined, { cause: signal.reason });
}

module.exports = { AbortError, abortedBy, invalidArgType, invalidArgValue, nodeError, outOfRange };
