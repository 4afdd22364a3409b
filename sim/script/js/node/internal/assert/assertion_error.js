// AssertionError, and the messages that it makes of the two values.
'use strict';

const { inspect } = require('../../../shared/inspect');
const { chargeFirstUse } = require('../first_use');
const { difference } = require('./difference');

const show = (/** @type {unknown} */ value) =>
  inspect(value, { compact: false, customInspect: false, depth: 1000, maxArrayLength: Infinity, sorted: true });

/**
 * @param {any} actual
 * @param {any} expected
 * @param {string} operator
 */
function describeInequality(actual, expected, operator) {
  const [left, right] = [show(actual), show(expected)];
  const areObjects = Object(actual) === actual && Object(expected) === expected;
  const sameness = areObjects ? '"actual" to be reference-equal to "expected"' : 'values to be strictly equal';
  const heading = `Expected ${operator === 'deepStrictEqual' ? 'values to be strictly deep-equal' : sameness}:`;
  if (left === right) return `Values have same structure but are not reference-equal:\n\n${left}\n`;
  const quotes = host.major >= 22 ? 2 * [actual, expected].filter((value) => typeof value === 'string').length : 0;
  const arePrimitive = Object(actual) !== actual && Object(expected) !== expected;
  if (arePrimitive && left.length + right.length - quotes <= 12) return `${heading}\n\n${left} !== ${right}\n`;
  return `${heading}\n+ actual - expected\n\n${difference(left, right)}${host.major >= 22 ? '\n' : ''}`;
}

/**
 * @param {unknown} actual
 * @param {unknown} expected
 * @param {string} operator
 */
function describe(actual, expected, operator) {
  const shown = show(actual);
  const alone = (/** @type {string} */ heading) =>
    shown.includes('\n') ? `${heading}\n\n${shown}\n` : `${heading}${shown.length > 5 ? '\n\n' : ' '}${shown}`;
  switch (operator) {
    case 'strictEqual':
    case 'deepStrictEqual':
      return describeInequality(actual, expected, operator);
    case 'notStrictEqual':
      if (Object(actual) === actual) return alone('Expected "actual" not to be reference-equal to "expected":');
      return alone('Expected "actual" to be strictly unequal to:');
    case 'notDeepStrictEqual':
      return alone('Expected "actual" not to be strictly deep-equal to:');
    case 'deepEqual':
      return `Expected values to be loosely deep-equal:\n\n${shown}\n\nshould loosely deep-equal\n\n${show(expected)}`;
    case 'notDeepEqual':
      return `Expected "actual" not to be loosely deep-equal to:\n\n${shown}`;
    default:
      return `${shown} ${operator} ${show(expected)}`;
  }
}

class AssertionError extends Error {
  /** @param {{ message?: unknown, actual?: unknown, expected?: unknown, operator: string }} details */
  constructor({ message, actual, expected, operator }) {
    super(message == null ? describe(actual, expected, operator) : String(message));
    const heading = 'AssertionError [ERR_ASSERTION]';
    this.stack = this.stack?.replace(/^Error/, heading);
    const name = host.major < 12 ? heading : 'AssertionError';
    Object.defineProperty(this, 'name', { value: name, writable: true, configurable: true });
    Object.assign(this, { generatedMessage: !message, code: 'ERR_ASSERTION', actual, expected, operator });
  }

  toString() {
    return `AssertionError [ERR_ASSERTION]: ${this.message}`;
  }
}

/**
 * Throws the caller's error, or an AssertionError with the caller's message or one of its own.
 * @param {ConstructorParameters<typeof AssertionError>[0]} details
 * @param {string} [wording] In place of the message that the two values give.
 * @returns {never}
 */
function failWith(details, wording) {
  if (details.message instanceof Error) throw details.message;
  chargeFirstUse('a failed assertion');
  const error = new AssertionError({ ...details, message: details.message ?? wording });
  throw Object.assign(error, { generatedMessage: details.message == null });
}

module.exports = { AssertionError, failWith };
