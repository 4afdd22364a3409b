// Secret keys. Public and private keys refuse.
'use strict';

const { asBuffer, bytesOf, decode, encodings } = require('../../library/bytes');
const { refuse } = require('../../library/refusals');
const { SharedHandle, cloneKey, shapeOf } = require('../../library/shapes');
const { cryptoError, openSslError } = require('./errors');

const { kKeyFormatJWK, kKeyFormatPEM, kKeyTypeSecret } = shapeOf('crypto');

/** @type {(key: NativeKeyObject) => [number, KeyObjectHandle]} */
let slotsOf;

/** @type {(left: Uint8Array, right: Uint8Array) => boolean} */
const areEqual = (left, right) => left.length === right.length && left.every((byte, index) => byte === right[index]);

/** @type {(key: any) => Uint8Array} A copy, of a key in any of its forms. */
function secretOf(key) {
  const held = key instanceof NativeKeyObject ? slotsOf(key)[1] : key;
  return held instanceof KeyObjectHandle ? bytesOf(held.export()) : bytesOf(held).slice();
}

class KeyObjectHandle extends SharedHandle {
  /** @type {Uint8Array} */
  #secret = new Uint8Array(0);

  /** @type {(type: number, data: any, format?: number) => void} */
  init(type, data, format) {
    if (type === kKeyTypeSecret) {
      if (format === kKeyFormatJWK) this.initJwk(data);
      else this.#secret = secretOf(data);
      return;
    }
    // A library tells a shared secret from a key by this error.
    const isText = format === kKeyFormatPEM && !decode(bytesOf(data), encodings.latin1).includes('-----BEGIN ');
    if (isText) throw openSslError('UNSUPPORTED', '1E08010C:DECODER routines::unsupported');
    refuse('crypto.KeyObjectHandle.init');
  }

  /** @param {{ kty: string, k: unknown }} key */
  initJwk({ kty, k }) {
    if (kty !== 'oct') refuse('crypto.KeyObjectHandle.initJwk');
    if (typeof k !== 'string') throw cryptoError(TypeError, 'INVALID_JWK', 'Invalid JWK secret key format');
    this.#secret = bytesOf(k, 'base64url');
    return kKeyTypeSecret;
  }

  getKeyType() {
    return kKeyTypeSecret;
  }

  getSymmetricKeySize() {
    return this.#secret.length;
  }

  /** @param {object} target */
  keyDetail(target) {
    return Object.assign(target, { length: this.#secret.length * 8 });
  }

  export() {
    return asBuffer(this.#secret.slice());
  }

  /** @param {object} target */
  exportJwk(target) {
    return Object.assign(target, { kty: 'oct', k: decode(this.#secret, encodings.base64url) });
  }

  /** @param {KeyObjectHandle} other */
  equals(other) {
    return areEqual(this.#secret, other.#secret);
  }
}

/** A key's clone is made of the same parts. The library may take this class out of its prototypes. */
class NativeKey {
  /** @param {...unknown} parts */
  constructor(...parts) {
    this[cloneKey] = () => Reflect.construct(new.target, parts);
  }
}

class NativeKeyObject extends NativeKey {
  #handle;

  /** @param {KeyObjectHandle} handle */
  constructor(handle) {
    super(handle);
    this.#handle = handle;
  }

  static {
    slotsOf = (key) => {
      if (#handle in key) return [kKeyTypeSecret, key.#handle];
      throw require('../../library/errors').errorFor('ERR_INVALID_THIS', 'KeyObject');
    };
  }
}

/** The library keeps its own mark on each key, and asks only about those that came from another thread. */
const isForeignKey = () => false;

const members = {
  KeyObjectHandle,
  createCryptoKeyClass: (/** @type {Function} */ define) => define(class NativeCryptoKey extends NativeKey {}),
  createNativeKeyObjectClass: (/** @type {Function} */ define) => define(NativeKeyObject),
  createX509CertificateClass: (/** @type {Function} */ define) => define(class NativeX509Certificate {}),
  getKeyObjectSlots: slotsOf,
  isCryptoKey: isForeignKey,
  isKeyObject: isForeignKey,
  isX509Certificate: isForeignKey,
};

module.exports = { KeyObjectHandle, areEqual, members, secretOf };
