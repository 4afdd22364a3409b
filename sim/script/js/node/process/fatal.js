'use strict';

/** @param {any} value As V8 describes it without running any code. */
function plainTextOf(value) {
  if (typeof value !== 'object' || value === null) return String(value);
  return Array.isArray(value) ? '[object Array]' : `#<${value.constructor?.name ?? 'Object'}>`;
}

/** @param {unknown} reason */
function unhandledRejectionError(reason) {
  const error = new Error(
    'This error originated either by throwing inside of an async function without a catch block, or by rejecting a ' +
      `promise which was not handled with .catch(). The promise rejected with the reason "${plainTextOf(reason)}".`,
  );
  return Object.assign(error, { code: 'ERR_UNHANDLED_REJECTION', name: 'UnhandledPromiseRejection' });
}

/**
 * Throws the reason of a rejection that nothing handled.
 * @param {Promise<unknown>} promise
 * @param {boolean} wrap Whether a reason that is not like an error is put into one.
 */
function raise(promise, wrap) {
  const { contextOf, promiseDetails, setAsyncContext } = binding('engine');
  setAsyncContext(contextOf(promise));
  const reason = promiseDetails(promise)?.[1];
  const isErrorLike = typeof reason === 'object' && reason !== null && Object.hasOwn(reason, 'stack');
  throw isErrorLike || !wrap ? reason : unhandledRejectionError(reason);
}

module.exports = { plainTextOf, raise };
