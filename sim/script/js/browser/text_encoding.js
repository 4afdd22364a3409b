// @globals TextEncoder TextDecoder
'use strict';

const { decodeUtf8, encodeUtf8 } = binding('engine');

/** @param {ArrayBufferLike | ArrayBufferView} source */
function bytesOf(source) {
  return ArrayBuffer.isView(source)
    ? new Uint8Array(source.buffer, source.byteOffset, source.byteLength)
    : new Uint8Array(source);
}

/**
 * Whether the bytes of an unfinished sequence are right so far, and so decode as one error.
 * @param {Uint8Array} bytes
 */
const beginsCharacter = (bytes) => bytes[0] >= 0xc2 && bytes[0] <= 0xf4 && decodeUtf8(bytes).length === 1;

/**
 * How many bytes at the end begin a character that more bytes could finish.
 * @param {Uint8Array} bytes
 */
function unfinishedLength(bytes) {
  for (let length = 1; length <= Math.min(3, bytes.length); length++) {
    const leadingOnes = Math.clz32(~(bytes[bytes.length - length] << 24));
    if (leadingOnes !== 1) return leadingOnes > length && beginsCharacter(bytes.subarray(-length)) ? length : 0;
  }
  return 0;
}

class TextEncoder {
  get encoding() {
    return 'utf-8';
  }

  encode(text = '') {
    return new Uint8Array(encodeUtf8(`${text}`));
  }

  /**
   * @param {string} text
   * @param {Uint8Array} destination
   */
  encodeInto(text, destination) {
    const start = this.encode(text).subarray(0, destination.length);
    const whole = start.subarray(0, start.length - unfinishedLength(start));
    destination.set(whole);
    return { read: decodeUtf8(whole).length, written: whole.length };
  }
}

class TextDecoder {
  #held = new Uint8Array(0);
  #hasBegun = false;
  #fatal;
  #ignoreBOM;

  /** @param {{ fatal?: boolean, ignoreBOM?: boolean }} [options] */
  constructor(label = 'utf-8', options = undefined) {
    if (!/^\s*utf-?8\s*$/i.test(label)) unsupported(`TextDecoder for ${label}`);
    this.#fatal = Boolean(options?.fatal);
    this.#ignoreBOM = Boolean(options?.ignoreBOM);
  }

  get encoding() {
    return 'utf-8';
  }

  get fatal() {
    return this.#fatal;
  }

  get ignoreBOM() {
    return this.#ignoreBOM;
  }

  /**
   * @param {ArrayBufferLike | ArrayBufferView} [source]
   * @param {{ stream?: boolean }} [options]
   */
  decode(source = new ArrayBuffer(0), options = undefined) {
    const fresh = bytesOf(source);
    const bytes = new Uint8Array(this.#held.length + fresh.length);
    bytes.set(this.#held);
    bytes.set(fresh, this.#held.length);
    const whole = bytes.subarray(0, bytes.length - (options?.stream ? unfinishedLength(bytes) : 0));
    this.#held = bytes.slice(whole.length);
    const text = decodeUtf8(whole);
    if (this.#fatal && new Uint8Array(encodeUtf8(text)).join() !== whole.join()) {
      throw new TypeError('The encoded data was not valid for encoding utf-8');
    }
    const dropsMark = !this.#hasBegun && !this.#ignoreBOM && text.startsWith('\ufeff');
    this.#hasBegun = Boolean(options?.stream) && (this.#hasBegun || text !== '');
    return dropsMark ? text.slice(1) : text;
  }
}

for (const Kind of [TextDecoder, TextEncoder]) require('./interfaces').expose(Kind);

module.exports = { TextDecoder, TextEncoder };
