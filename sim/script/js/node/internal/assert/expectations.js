// `assert.throws`, `assert.rejects` and their opposites.
'use strict';

const { inspect } = require('../../../shared/inspect');
const { invalidArgType, nodeError } = require('../errors');
const { validateFunction } = require('../validate');
const { failWith } = require('./assertion_error');
const { isDeepEqual } = require('./deep_equal');

/** @typedef {{ error: any } | undefined} Outcome */

/**
 * Why an error is not the expected one, if it is not.
 * @param {any} error
 * @param {any} expected A class, a pattern, a function that accepts it, or an object of its properties.
 * @returns {string | undefined}
 */
function mismatchOf(error, expected) {
  if (expected instanceof RegExp) {
    if (expected.test(String(error))) return undefined;
    return `The input did not match the regular expression ${expected}. Input:\n\n${inspect(String(error))}\n`;
  }
  if (typeof expected === 'function') {
    if (expected.prototype !== undefined && error instanceof expected) return undefined;
    if (expected === Error || expected.prototype instanceof Error) {
      const received = `Received "${error?.name}"\n\nError message:\n\n${error?.message}`;
      return `The error is expected to be an instance of "${expected.name}". ${received}`;
    }
    const verdict = expected(error);
    if (verdict === true) return undefined;
    const received = `Received ${inspect(verdict)}\n\nCaught error:\n\n${error}`;
    return `The validation function is expected to return "true". ${received}`;
  }
  const keys = [...Object.keys(expected), ...(expected instanceof Error ? ['name', 'message'] : [])];
  const matches = (/** @type {string} */ key) =>
    expected[key] instanceof RegExp && typeof error?.[key] === 'string'
      ? expected[key].test(error[key])
      : isDeepEqual(error?.[key], expected[key], true);
  const wrong = keys.find((key) => !matches(key));
  return wrong && `Expected the error's ${wrong} to be ${inspect(expected[wrong])}, not ${inspect(error?.[wrong])}`;
}

/**
 * @param {'throws' | 'rejects'} operator
 * @param {Outcome} outcome
 * @param {any[]} rest What is expected and a message, each of which may be missing.
 */
function expectError(operator, outcome, rest) {
  const [expected, message] = typeof rest[0] === 'string' ? [undefined, rest[0]] : rest;
  if (!outcome) {
    const details = `${expected?.name ? ` (${expected.name})` : ''}${message ? `: ${message}` : '.'}`;
    const kind = operator === 'throws' ? 'exception' : 'rejection';
    failWith({ message: `Missing expected ${kind}${details}`, expected, operator });
  }
  const mismatch = expected && mismatchOf(outcome?.error, expected);
  if (mismatch) failWith({ message, actual: outcome?.error, expected, operator }, mismatch);
}

/**
 * @param {'doesNotThrow' | 'doesNotReject'} operator
 * @param {Outcome} outcome
 * @param {any[]} rest
 */
function expectNoError(operator, outcome, rest) {
  if (!outcome) return;
  const [expected, message] = typeof rest[0] === 'string' ? [undefined, rest[0]] : rest;
  if (expected && mismatchOf(outcome.error, expected)) throw outcome.error;
  const kind = operator === 'doesNotThrow' ? 'exception' : 'rejection';
  const text = `Got unwanted ${kind}${message ? `: ${message}` : '.'}\nActual message: "${outcome.error?.message}"`;
  failWith({ message: text, actual: outcome.error, expected, operator });
}

/**
 * @param {() => unknown} action
 * @returns {Outcome}
 */
function outcomeOf(action) {
  validateFunction(action, 'fn');
  try {
    action();
  } catch (error) {
    return { error };
  }
  return undefined;
}

/**
 * @param {any} source A promise, or a function that gives one.
 * @returns {Promise<Outcome>}
 */
async function eventualOutcomeOf(source) {
  const promise = typeof source === 'function' ? source() : source;
  if (typeof promise?.then !== 'function') {
    if (promise === source) throw invalidArgType('promiseFn', ['Function', 'Promise'], source);
    const message = 'Expected instance of Promise to be returned from the "promiseFn" function.';
    throw nodeError(TypeError, 'ERR_INVALID_RETURN_VALUE', message);
  }
  try {
    await promise;
  } catch (error) {
    return { error };
  }
  return undefined;
}

/** @type {Record<string, (subject: any, ...rest: unknown[]) => unknown>} */
const expectations = {
  throws: (action, ...rest) => expectError('throws', outcomeOf(action), rest),
  doesNotThrow: (action, ...rest) => expectNoError('doesNotThrow', outcomeOf(action), rest),
  rejects: async (source, ...rest) => expectError('rejects', await eventualOutcomeOf(source), rest),
  doesNotReject: async (source, ...rest) => expectNoError('doesNotReject', await eventualOutcomeOf(source), rest),
};

module.exports = expectations;
