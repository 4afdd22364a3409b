'use strict';

const { nativeError } = require('../../library/errors');

/** @type {(Type: ErrorConstructor, code: string, message: string) => Error} Node 10 has no codes for these. */
const cryptoError = (Type, code, message) =>
  host.major < 12 ? new Error(message) : nativeError(Type, `ERR_CRYPTO_${code}`, message);

/**
 * One from OpenSSL 3.
 * @param {string} code
 * @param {string} text Its number, library, function and reason, with colons between.
 */
function openSslError(code, text) {
  const [, library, , reason] = text.split(':');
  const details = host.major < 12 ? {} : { library, reason, code: `ERR_OSSL_${code}` };
  return Object.assign(new Error(`error:${text}`), details);
}

module.exports = { cryptoError, openSslError };
