'use strict';

const { Buffer } = require('./buffer');
const { bytesOf } = require('./internal/bytes');
const derivations = require('./internal/crypto/derivations');
const random = require('./internal/crypto/random');
const { refusing } = require('./internal/refusing');

/** @type {(name: string, key?: Uint8Array) => any} */
const newHash = (name, key) => new (require('./internal/crypto/hashes').Hash)(name, key);

const webcrypto = {
  getRandomValues: random.getRandomValues,
  randomUUID: random.randomUUID,
  get subtle() {
    return unsupported('crypto.subtle');
  },
};

/**
 * @param {ArrayBufferView} left
 * @param {ArrayBufferView} right
 */
function timingSafeEqual(left, right) {
  if (left.byteLength === right.byteLength) return bytesOf(left, 'buf1').equals(bytesOf(right, 'buf2'));
  const message = 'Input buffers must have the same byte length';
  throw require('./internal/errors').nodeError(RangeError, 'ERR_CRYPTO_TIMING_SAFE_EQUAL_LENGTH', message);
}

module.exports = {
  ...derivations,
  ...random,
  createHash: (/** @type {string} */ name) => newHash(name),
  createHmac: (/** @type {string} */ name, /** @type {unknown} */ key) =>
    newHash(name, Buffer.from(bytesOf(key, 'key'))),
  hash: (/** @type {string} */ name, /** @type {unknown} */ data, encoding = 'hex') =>
    newHash(name).update(data).digest(encoding),
  timingSafeEqual,
  webcrypto,
  ...refusing('crypto', `Certificate ECDH Hash Hmac KeyObject X509Certificate argon2 argon2Sync diffieHellman
    getCurves getDiffieHellman pseudoRandomBytes randomUUIDv7 checkPrime checkPrimeSync createCipheriv createDecipheriv
    createDiffieHellman createECDH createPrivateKey createPublicKey createSecretKey createSign createVerify generateKey
    generateKeyPair generateKeyPairSync generateKeySync generatePrime generatePrimeSync getCiphers getHashes hkdf
    hkdfSync privateDecrypt privateEncrypt publicDecrypt publicEncrypt sign verify`),
};
Object.defineProperty(module.exports, 'subtle', { get: () => webcrypto.subtle });
