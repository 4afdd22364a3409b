// Argument checks that throw what Node throws. The errors load only when one fails.
'use strict';

const errors = () => require('./errors');

/**
 * @param {string} expected
 * @param {(value: any) => boolean} accepts
 * @returns {(value: unknown, name: string) => void}
 */
function validator(expected, accepts) {
  return (value, name) => {
    if (!accepts(value)) throw errors().invalidArgType(name, expected, value);
  };
}

const validateFunction = validator('Function', (value) => typeof value === 'function');
const validateString = validator('string', (value) => typeof value === 'string');
const validateBoolean = validator('boolean', (value) => typeof value === 'boolean');
const validateNumber = validator('number', (value) => typeof value === 'number');
const validateObject = validator('Object', (value) => typeof value === 'object' && !!value && !Array.isArray(value));

/** Accepts undefined too. */
const validateAbortSignal = validator(
  'AbortSignal',
  (value) => value === undefined || (typeof value === 'object' && value !== null && 'aborted' in value),
);

/**
 * @param {any} value
 * @param {string} name
 */
function validateInteger(value, name, least = Number.MIN_SAFE_INTEGER, most = Number.MAX_SAFE_INTEGER) {
  validateNumber(value, name);
  if (!Number.isInteger(value)) throw errors().outOfRange(name, 'an integer', value);
  if (value < least || value > most) throw errors().outOfRange(name, `>= ${least} && <= ${most}`, value);
}

module.exports = {
  validateAbortSignal,
  validateBoolean,
  validateFunction,
  validateInteger,
  validateNumber,
  validateObject,
  validateString,
};
