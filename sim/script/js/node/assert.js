// An assertion that holds loads nothing more.
'use strict';

const { refusing } = require('./internal/refusing');

const failures = () => require('./internal/assert/assertion_error');
const inspect = (/** @type {unknown} */ value) => require('../shared/inspect').inspect(value);

/** @typedef {(actual: any, expected: any) => boolean} Compare */

/** @type {(isStrict: boolean) => Compare} */
const deeply = (isStrict) => (actual, expected) =>
  require('./internal/assert/deep_equal').isDeepEqual(actual, expected, isStrict);

/** @type {Compare} */
// eslint-disable-next-line eqeqeq
const loosely = (actual, expected) => actual == expected || (host.major >= 14 && Object.is(actual, expected));

/** The call that failed, as the program wrote it. */
function failedCall() {
  const [site] = binding('engine').callSites();
  const text = site && binding('files').readText(site.file);
  const line = text?.split('\n')[site.line - 1] ?? '';
  return /\b(assert|ok)[\w.]*\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)/.exec(line)?.[0];
}

/**
 * @param {unknown} value
 * @param {unknown} [message]
 */
function ok(value, message) {
  if (value) return;
  if (message == null) require('./internal/first_use').chargeFirstUse('the code of a failed assertion');
  const call = message == null && binding('work').waive(failedCall);
  const wording = call ? `The expression evaluated to a falsy value:\n\n  ${call}\n` : undefined;
  failures().failWith({ message, actual: value, expected: true, operator: '==' }, wording);
}

/**
 * @param {string} operator
 * @param {Compare} compare
 * @param {boolean} wanted
 * @returns {(actual: unknown, expected: unknown, message?: unknown) => void}
 */
function comparison(operator, compare, wanted) {
  return (actual, expected, message) => {
    if (compare(actual, expected) !== wanted) failures().failWith({ message, actual, expected, operator });
  };
}

/**
 * @param {string} operator
 * @param {string} complaint
 * @returns {(actual: unknown, expected: RegExp, message?: unknown) => void}
 */
function matching(operator, complaint) {
  return (actual, expected, message) => {
    if (typeof actual === 'string' && expected.test(actual) === (operator === 'match')) return;
    const wording = `The input ${complaint} the regular expression ${expected}. Input:\n\n${inspect(actual)}\n`;
    failures().failWith({ message, actual, expected, operator }, wording);
  };
}

/** @type {Record<string, any>} */
const methods = {
  ok,
  equal: comparison('==', loosely, true),
  notEqual: comparison('!=', loosely, false),
  deepEqual: comparison('deepEqual', deeply(false), true),
  notDeepEqual: comparison('notDeepEqual', deeply(false), false),
  strictEqual: comparison('strictEqual', Object.is, true),
  notStrictEqual: comparison('notStrictEqual', Object.is, false),
  deepStrictEqual: comparison('deepStrictEqual', deeply(true), true),
  notDeepStrictEqual: comparison('notDeepStrictEqual', deeply(true), false),
  match: matching('match', 'did not match'),
  doesNotMatch: matching('doesNotMatch', 'was expected to not match'),
  fail: (/** @type {unknown} */ message) => failures().failWith({ message, operator: 'fail' }, 'Failed'),
  ifError(/** @type {any} */ actual) {
    if (actual == null) return;
    const message = `ifError got unwanted exception: ${actual.message ?? inspect(actual)}`;
    failures().failWith({ message, actual, expected: null, operator: 'ifError' });
  },
  ...refusing('assert', 'Assert CallTracker partialDeepStrictEqual'),
};
for (const name of ['throws', 'doesNotThrow', 'rejects', 'doesNotReject']) {
  methods[name] = (/** @type {unknown} */ subject, /** @type {unknown[]} */ ...rest) =>
    require('./internal/assert/expectations')[name](subject, ...rest);
}

/** @param {Record<string, any>} members */
function flavour(members) {
  const assert = Object.assign(ok.bind(undefined), members);
  return Object.defineProperty(assert, 'AssertionError', { get: () => failures().AssertionError, enumerable: true });
}

const strict = flavour({
  ...methods,
  equal: methods.strictEqual,
  notEqual: methods.notStrictEqual,
  deepEqual: methods.deepStrictEqual,
  notDeepEqual: methods.notDeepStrictEqual,
});
strict.strict = strict;

module.exports = flavour({ ...methods, strict });
