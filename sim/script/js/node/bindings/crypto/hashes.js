// Hashes and HMACs on the main thread.
'use strict';

const { charge } = require('../../../shared/work');
const { bytesOf, concat, present } = require('../../library/bytes');
const { fact } = require('../../library/modules');
const { cryptoError, openSslError } = require('./errors');
const { secretOf } = require('./keys');

/** @typedef {{ name: string, size: number, stepMs: number, byteNs: number }} Algorithm */

/** Each hash's size in bytes, the usual microseconds of a step in a derivation, and the nanoseconds for each byte. */
const hashes = {
  __proto__: null,
  md5: [16, 0.2, 1.5],
  ripemd160: [20, 0.5, 3],
  sha1: [20, 0.2, 0.7],
  sha224: [28, 0.25, 0.9],
  sha256: [32, 0.25, 0.9],
  sha384: [48, 0.4, 1.5],
  sha512: [64, 0.4, 1.5],
  sha512_224: [28, 0.4, 1.5],
  sha512_256: [32, 0.4, 1.5],
  sha3_224: [28, 0.6, 2.4],
  sha3_256: [32, 0.6, 2.5],
  sha3_384: [48, 0.6, 3.2],
  sha3_512: [64, 0.6, 4.5],
};

/** OpenSSL knows object identifiers and its legacy hashes too. */
const unlisted = /^([\d.]+|md4|mdc2|whirlpool)$/;

const updateNs = 300;
const digestNs = 3000;

/**
 * It is undefined for a name that OpenSSL does not know.
 * @param {string} given
 * @returns {Algorithm | undefined}
 */
function findAlgorithm(given) {
  const spelling = given.toLowerCase();
  const plain = spelling.replace(/^rsa-|withrsa(encryption)?$/, '').replace(/^sha2?-/, 'sha').replace('rmd', 'ripemd');
  const name = plain.replace(/[-/]/, '_');
  if (name in hashes && !plain.includes('_')) {
    return { name, size: hashes[name][0], stepMs: hashes[name][1] / 1000, byteNs: hashes[name][2] };
  }
  const letters = (/** @type {string} */ text) => text.toLowerCase().replace(/[-/]/g, '');
  const isKnown = unlisted.test(spelling) || fact('crypto').hashes.map(letters).includes(letters(given));
  return isKnown ? unsupported(`the hash ${given}`, 'use MD5, SHA-1, SHA-2, SHA-3 or RIPEMD-160') : undefined;
}

/** @type {(name: string, makeError?: () => Error) => Algorithm} */
function algorithmNamed(name, makeError = () => cryptoError(TypeError, 'INVALID_DIGEST', `Invalid digest: ${name}`)) {
  const algorithm = findAlgorithm(name);
  if (!algorithm) throw makeError();
  return algorithm;
}

/** @type {(algorithm: Algorithm, data: Uint8Array, key?: Uint8Array) => Uint8Array} With a key, the HMAC. */
const digestOf = ({ name }, data, key) => new Uint8Array(binding('digests').digest(name, data, key));

/** @type {(data: any, encoding?: string) => Uint8Array} */
const copyOf = (data, encoding) => binding('work').waive(() => bytesOf(data, encoding).slice());

class Digester {
  /** @type {Algorithm} */
  algorithm = /** @type {any} */ (undefined);
  /** @type {Uint8Array | undefined} */
  key;
  /** @type {Uint8Array[]} */
  pieces = [];

  /** @type {(data: string | ArrayBufferView, encoding?: string) => boolean} */
  update(data, encoding) {
    const bytes = copyOf(data, encoding);
    charge(updateNs + bytes.length * this.algorithm.byteNs);
    return this.pieces.push(bytes) > 0;
  }

  /** @param {string} [encoding] */
  digest(encoding) {
    charge(digestNs);
    return binding('work').waive(() => present(digestOf(this.algorithm, concat(this.pieces), this.key), encoding));
  }
}

class Hash extends Digester {
  /**
   * @param {string | Hash} source
   * @param {number} [size]
   */
  constructor(source, size) {
    super();
    if (source instanceof Hash) [this.algorithm, this.pieces] = [source.algorithm, [...source.pieces]];
    else this.algorithm = algorithmNamed(source, () => new Error('Digest method not supported'));
    if (size === undefined || size === this.algorithm.size) return;
    const fault = '030000B2:digital envelope routines::not XOF or invalid length';
    throw openSslError('EVP_NOT_XOF_OR_INVALID_LENGTH', fault);
  }
}

class Hmac extends Digester {
  /** @type {(name: string, key: any) => void} */
  init(name, key) {
    this.algorithm = algorithmNamed(name, host.major < 12 ? () => new Error('Unknown message digest') : undefined);
    this.key = secretOf(key);
  }
}

/** @type {(name: string, id: number, cache: any, data: any, encoding: string, code: number, size?: number) => any} */
function oneShotDigest(name, _id, _cache, data, encoding, _code, size) {
  algorithmNamed(name, () => new Error(`Digest method ${name} is not supported`));
  const hash = new Hash(name, size);
  hash.update(data);
  return hash.digest(encoding);
}

module.exports = { Hash, Hmac, algorithmNamed, copyOf, digestOf, findAlgorithm, oneShotDigest };
