// AES in the modes CBC, CTR and GCM.
'use strict';

const { charge } = require('../../../shared/work');
const { asBuffer, concat } = require('../../library/bytes');
const { fact } = require('../../library/modules');
const { shapeOf } = require('../../library/shapes');
const { cryptoError, openSslError } = require('./errors');
const { copyOf } = require('./hashes');
const { areEqual, secretOf } = require('./keys');

const { waive } = binding('work');

const blockSize = 16;
const tagSizes = [4, 8, 12, 13, 14, 15, 16];
const callNs = 1000;
const byteNs = 1;
/** @type {Uint8Array} */
const nothing = new Uint8Array(0);

/** @type {(code: string, number: string) => Error} */
const paddingError = (code, number) =>
  openSslError(code, `${number}:Provider routines::${code.toLowerCase().replaceAll('_', ' ')}`);

/** @param {number} size */
function checkTagSize(size, isRight = tagSizes.includes(size)) {
  if (!isRight) throw cryptoError(TypeError, 'INVALID_AUTH_TAG', `Invalid authentication tag length: ${size}`);
}

class CipherBase {
  #encrypts;
  #mode = '';
  #key = nothing;
  /** In CBC, the last block of ciphertext. */
  #iv = nothing;
  /** In CBC, what is not yet through. */
  #waiting = nothing;
  #pads = true;
  /** In the other modes, the bytes that a message is xored with, of which so many are used. */
  #keystream = nothing;
  #used = 0;
  /** @type {Uint8Array[]} In GCM, the plaintext. */
  #message = [];
  #associated = nothing;
  /** @type {Uint8Array | undefined} */
  #tag;
  #tagSize = -1;
  #isFinal = false;

  /**
   * @param {boolean} encrypts
   * @param {[] | Parameters<CipherBase['initiv']>} settings Since Node 24.
   */
  constructor(encrypts, ...settings) {
    this.#encrypts = encrypts;
    if (settings.length !== 0) this.initiv(...settings);
  }

  /** @type {(name: string, key: any, iv: any, tagSize: number) => void} */
  initiv(name, key, iv, tagSize) {
    const spelling = name.toLowerCase();
    const [, bits, mode = 'cbc'] = /^(?:id-)?aes-?(128|192|256)(?:-(cbc|ctr|gcm))?$/.exec(spelling) ?? [];
    if (!fact('crypto').ciphers.some((/** @type {string} */ known) => known.toLowerCase() === spelling)) {
      throw cryptoError(Error, 'UNKNOWN_CIPHER', 'Unknown cipher');
    }
    if (!bits) unsupported(`the cipher ${name}`, 'use AES in the mode CBC, CTR or GCM');
    [this.#mode, this.#key, this.#iv, this.#tagSize] = [mode, secretOf(key), copyOf(iv ?? ''), tagSize];
    if (mode === 'gcm' ? this.#iv.length === 0 || this.#iv.length > 128 : this.#iv.length !== blockSize) {
      const fault = host.major < 12 ? 'Invalid IV length' : 'Invalid initialization vector';
      throw cryptoError(TypeError, 'INVALID_IV', fault);
    }
    if (mode === 'gcm' && tagSize >= 0) checkTagSize(tagSize);
    if (this.#key.length * 8 !== Number(bits)) throw cryptoError(RangeError, 'INVALID_KEYLEN', 'Invalid key length');
  }

  /** @type {(data: Uint8Array, mode?: string) => Uint8Array} */
  #run(data, mode = this.#mode) {
    return new Uint8Array(binding('digests').aes(mode, this.#key, this.#iv, data, this.#associated));
  }

  /** @param {Uint8Array} blocks */
  #chain(blocks) {
    const output = this.#run(blocks, this.#encrypts ? 'cbc' : 'inverse cbc');
    if (blocks.length > 0) this.#iv = (this.#encrypts ? output : blocks).slice(-blockSize);
    return output;
  }

  /** @param {Uint8Array} input */
  #transform(input) {
    if (this.#mode === 'cbc') {
      const bytes = concat([this.#waiting, input]);
      const rest = bytes.length % blockSize || (this.#encrypts || !this.#pads ? 0 : Math.min(blockSize, bytes.length));
      this.#waiting = bytes.slice(bytes.length - rest);
      return this.#chain(bytes.subarray(0, bytes.length - rest));
    }
    const start = this.#used;
    this.#used += input.length;
    if (this.#used > this.#keystream.length) {
      this.#keystream = this.#run(new Uint8Array(start + this.#used)).subarray(0, start + this.#used);
    }
    const output = input.map((byte, index) => byte ^ this.#keystream[start + index]);
    if (this.#mode === 'gcm') this.#message.push(this.#encrypts ? input : output.slice());
    return output;
  }

  /** @type {(data: any, encoding?: string) => Uint8Array} */
  update(data, encoding) {
    if (this.#isFinal) throw new Error('Trying to add data in unsupported state');
    const input = copyOf(data, encoding);
    charge(callNs + input.length * byteNs);
    return asBuffer(waive(() => this.#transform(input)));
  }

  #finishChain() {
    const last = this.#waiting;
    const padding = blockSize - last.length;
    if (this.#pads && this.#encrypts) return this.#chain(concat([last, new Uint8Array(padding).fill(padding)]));
    if (last.length !== (this.#pads ? blockSize : 0)) throw paddingError('WRONG_FINAL_BLOCK_LENGTH', '1C80006B');
    if (!this.#pads) return nothing.slice();
    const block = this.#chain(last);
    const count = block[blockSize - 1];
    const isPadded = count >= 1 && count <= blockSize && block.subarray(-count).every((byte) => byte === count);
    if (!isPadded) throw paddingError('BAD_DECRYPT', '1C800064');
    return block.slice(0, -count);
  }

  final() {
    const fault = host.major < 12 ? 'Unsupported state' : 'Invalid state';
    if (this.#isFinal) throw cryptoError(Error, 'INVALID_STATE', fault);
    this.#isFinal = true;
    if (this.#mode === 'cbc') return asBuffer(this.#finishChain());
    if (this.#mode === 'gcm') {
      const tag = this.#run(concat(this.#message)).slice(-blockSize);
      if (this.#encrypts) this.#tag = tag.slice(0, this.#tagSize < 0 ? blockSize : this.#tagSize);
      else if (!this.#tag || !areEqual(this.#tag, tag.subarray(0, this.#tag.length))) {
        throw new Error('Unsupported state or unable to authenticate data');
      }
    }
    return asBuffer(nothing.slice());
  }

  /** @param {boolean} pads */
  setAutoPadding(pads) {
    this.#pads = pads;
    return !this.#isFinal;
  }

  /** @param {ArrayBufferView} data */
  setAAD(data) {
    if (this.#mode !== 'gcm' || this.#isFinal || this.#used > 0) return false;
    this.#associated = concat([this.#associated, copyOf(data)]);
    return true;
  }

  getAuthTag() {
    return this.#encrypts && this.#tag ? asBuffer(this.#tag.slice()) : undefined;
  }

  /** @param {ArrayBufferView} tag */
  setAuthTag(tag) {
    if (this.#mode !== 'gcm' || this.#isFinal || this.#encrypts || this.#tag) return false;
    const size = tag.byteLength;
    checkTagSize(size, this.#tagSize < 0 ? undefined : size === this.#tagSize);
    if (this.#tagSize < 0 && size !== blockSize) unsupported('a short GCM tag', 'give the cipher an authTagLength');
    this.#tag = copyOf(tag);
    return true;
  }
}

/**
 * `subtle.encrypt` and `decrypt`. The size is that of GCM's tag or of CTR's counter, and older versions give the tag.
 * @type {(way: number, key: any, data: any, variant: number, iv: any, size?: any, associated?: any) =>
 *   import('./tasks').Task}
 */
function webCipher(way, key, data, variant, iv, size, associated) {
  const constants = shapeOf('crypto');
  const found = Object.keys(constants).find((name) => name.startsWith('kKeyVariantAES') && constants[name] === variant);
  const [, mode, bits] = String(found).split('_');
  const encrypts = way === constants.kWebCryptoCipherEncrypt;
  const api = encrypts ? 'subtle.encrypt' : 'subtle.decrypt';
  if (mode !== 'GCM' && mode !== 'CBC') unsupported(`${api} with AES-${mode}`, 'use AES-GCM or AES-CBC');
  const tagSize = mode === 'GCM' ? (size.byteLength ?? size) : -1;
  const cipher = new CipherBase(encrypts, `aes-${bits}-${mode}`, key, iv, tagSize);
  const whole = copyOf(data);
  const end = mode === 'GCM' && !encrypts && typeof size === 'number' ? Math.max(whole.length - size, 0) : whole.length;
  if (associated) cipher.setAAD(associated);
  if (mode === 'GCM') cipher.setAuthTag(typeof size === 'number' ? whole.subarray(end) : size);
  const compute = () => {
    try {
      return concat([cipher.update(whole.subarray(0, end)), cipher.final(), cipher.getAuthTag() ?? nothing]).buffer;
    } catch (error) {
      return error;
    }
  };
  return { api, workMs: (whole.length * byteNs) / 1e6, compute };
}

module.exports = { CipherBase, webCipher };
