'use strict';

const { asBuffer, viewOf } = require('../library/bytes');
const { nativeError } = require('../library/errors');
const { fact, load } = require('../library/modules');
const { shapeOf } = require('../library/shapes');
const { CipherBase, webCipher } = require('./crypto/ciphers');
const { cryptoError } = require('./crypto/errors');
const { Hash, Hmac, copyOf, oneShotDigest } = require('./crypto/hashes');
const { KeyObjectHandle, areEqual, members } = require('./crypto/keys');
const tasks = require('./crypto/tasks');

const { kCryptoJobAsync, kCryptoJobSync, kKeyTypeSecret, kSignJobModeSign } = shapeOf('crypto');

/** @typedef {import('./crypto/tasks').Task} Task */

/** @param {Error} cause */
function operationError(cause) {
  const message = 'The operation failed for an operation-specific reason';
  return load('internal/util').lazyDOMException(message, { name: 'OperationError', cause });
}

/** @param {(...values: any[]) => Task} prepare */
const jobOf = (prepare) =>
  class Job {
    #mode;
    #task;

    /**
     * @param {number} mode
     * @param {...unknown} values
     */
    constructor(mode, ...values) {
      this.#mode = mode;
      this.#task = prepare(...values);
    }

    /** @this {any} */
    run() {
      if (this.#mode === kCryptoJobSync) return [undefined, tasks.runNow(this.#task)];
      const start = (/** @type {Function} */ succeed, /** @type {Function} */ fail) =>
        tasks.runOnPool(this.#task, (result) => (result instanceof Error ? fail : succeed)(result));
      const finish = (/** @type {unknown[]} */ ...outcome) => this.ondone(...outcome);
      if (this.#mode === kCryptoJobAsync) return start((result) => finish(undefined, result), finish);
      return new Promise((resolve, reject) => start(resolve, (cause) => reject(operationError(cause))));
    }
  };

/** @type {(task: Task, finish: (result: any) => unknown) => Task} */
const followedBy = (task, finish) => ({ ...task, compute: () => finish(task.compute()) });

/** @type {(mode: number, name: string, key: KeyObjectHandle, data: any, signature: any) => Task} */
function signOrVerify(mode, name, key, data, signature) {
  const signing = tasks.digest(name, data, key);
  if (mode === kSignJobModeSign) return signing;
  const given = copyOf(signature);
  return { ...followedBy(signing, (right) => areEqual(viewOf(right), given)), api: 'subtle.verify' };
}

/** @type {(bits: number, algorithm?: object, usages?: number, isExtractable?: boolean) => Task} */
function generateSecret(bits, algorithm, usages, isExtractable) {
  if (algorithm && bits % 8 !== 0) unsupported('a key that is no whole number of bytes', 'use a multiple of 8');
  const secret = new Uint8Array(bits >>> 3);
  return followedBy(tasks.randomBytes(secret, 0, secret.length), () => {
    const handle = new KeyObjectHandle();
    handle.init(kKeyTypeSecret, secret);
    const { InternalCryptoKey } = load('internal/crypto/keys');
    return algorithm ? new InternalCryptoKey(handle, algorithm, usages, isExtractable) : handle;
  });
}

/** @type {(left: any, right: any) => boolean} */
function timingSafeEqual(left, right) {
  const { isAnyArrayBuffer } = load('internal/util/types');
  const bad = [left, right].findIndex((value) => !ArrayBuffer.isView(value) && !isAnyArrayBuffer(value));
  const fault = `The "buf${bad + 1}" argument must be an instance of ArrayBuffer, Buffer, TypedArray, or DataView.`;
  if (bad >= 0) throw nativeError(TypeError, 'ERR_INVALID_ARG_TYPE', fault);
  if (left.byteLength === right.byteLength) return areEqual(viewOf(left), viewOf(right));
  throw cryptoError(RangeError, 'TIMING_SAFE_EQUAL_LENGTH', 'Input buffers must have the same byte length');
}

module.exports = {
  ...members,
  AESCipherJob: jobOf(webCipher),
  CipherBase,
  HKDFJob: jobOf(tasks.hkdf),
  Hash,
  HashJob: jobOf((name, data) => tasks.digest(name, data)),
  Hmac,
  HmacJob: jobOf(signOrVerify),
  PBKDF2Job: jobOf(tasks.pbkdf2),
  RandomBytesJob: jobOf(tasks.randomBytes),
  ScryptJob: jobOf(tasks.scrypt),
  SecretKeyGenJob: jobOf(generateSecret),
  getCachedAliases: () => ({ __proto__: null }),
  getCiphers: () => [...fact('crypto').ciphers],
  getCurves: () => [...fact('crypto').curves],
  getFipsCrypto: () => 0,
  getFipsCryptoGeneration: () => 0,
  getHashes: () => [...fact('crypto').hashes],
  getPqcKeyTypes: () => fact('crypto').pqcKeyTypes,
  oneShotDigest,
  secureBuffer: (/** @type {number} */ size) => asBuffer(new Uint8Array(size)),
  timingSafeEqual,
  startLoadingCertificatesOffThread() {},
};
