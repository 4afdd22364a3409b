// Key derivations, the usual way to keep a pool thread busy. Their keys are real, and their time follows their cost.
'use strict';

const { block } = require('../../../shared/work');
const { Buffer } = require('../../buffer');
const { bytesOf } = require('../bytes');
const { nodeError } = require('../errors');
const { submit } = require('../system');
const { validateFunction, validateInteger } = require('../validate');
const { algorithmNamed } = require('./algorithms');

const { mayReadArgument } = binding('engine');

/** @typedef {{ workMs: number, derive: () => Uint8Array }} Derivation */

/**
 * @param {string} algorithm
 * @param {any[]} inputs The password, the salt and the key's size.
 * @param {number[]} costs
 * @param {number} workMs
 * @returns {Derivation}
 */
function derivation(algorithm, [password, salt, size], costs, workMs) {
  validateInteger(size, 'keylen', 0, 2 ** 31 - 1);
  const [secret, seasoning] = [Buffer.from(bytesOf(password, 'password')), Buffer.from(bytesOf(salt, 'salt'))];
  const derive = () => {
    if (size > 2 ** 20) unsupported('reading a key of more than 1 MiB');
    return Buffer.from(binding('digests').derive(algorithm, secret, seasoning, costs, size));
  };
  return { workMs, derive };
}

/** @param {any[]} values */
function pbkdf2([password, salt, iterations, size, digest = host.major < 14 ? 'sha1' : undefined]) {
  const algorithm = algorithmNamed(digest);
  validateInteger(iterations, 'iterations', 1, 2 ** 31 - 1);
  const workMs = 2 * iterations * Math.ceil(size / algorithm.size) * algorithm.blockMs;
  return derivation(algorithm.name, [password, salt, size], [iterations], workMs);
}

/** @param {any[]} values */
function scrypt([password, salt, size, options]) {
  const { cost = 16384, blockSize = 8, parallelization = 1, maxmem = 32 * 2 ** 20 } = options ?? {};
  const { N = cost, r = blockSize, p = parallelization } = options ?? {};
  for (const [name, value] of Object.entries({ N, r, p })) validateInteger(value, name, 1, 2 ** 30);
  const memory = 128 * r * (N + p + 2);
  if (N < 2 || N & (N - 1) || memory > maxmem) {
    throw nodeError(RangeError, 'ERR_CRYPTO_INVALID_SCRYPT_PARAMS', 'Invalid scrypt params');
  }
  if (memory > 2 ** 28) unsupported('scrypt with more than 256 MiB');
  return derivation('scrypt', [password, salt, size], [N, r, p], N * r * p * 0.0003);
}

/**
 * @param {string} name
 * @param {(values: any[]) => Derivation} prepare
 */
function bothForms(name, prepare) {
  return {
    [name](/** @type {any[]} */ ...values) {
      const callback = values.pop();
      validateFunction(callback, 'callback');
      const { workMs, derive } = prepare(values);
      // Most callbacks only time the pool, and a key that nobody sees need not be computed.
      submit(`crypto.${name}`, () => callback(null, mayReadArgument(callback, 1) ? derive() : undefined), { workMs });
    },
    [`${name}Sync`](/** @type {any[]} */ ...values) {
      const { workMs, derive } = prepare(values);
      block(workMs);
      return derive();
    },
  };
}

module.exports = { ...bothForms('pbkdf2', pbkdf2), ...bothForms('scrypt', scrypt) };
