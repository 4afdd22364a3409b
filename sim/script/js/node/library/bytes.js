// Text and bytes in each of Node's encodings, for its bindings.
'use strict';

const { load } = require('./modules');

const native = binding('bytes');

const encodings = { ascii: 0, utf8: 1, base64: 2, ucs2: 3, latin1: 4, hex: 5, buffer: 6, base64url: 7 };
const aliases = { __proto__: null, ...encodings, 'utf-8': 1, 'ucs-2': 3, utf16le: 3, 'utf-16le': 3, binary: 4 };

const { fromBase64, fromHex } = /** @type {any} */ (Uint8Array);
const { toBase64, toHex } = /** @type {any} */ (Uint8Array.prototype);

/**
 * Makes new bytes a Buffer.
 * @param {Uint8Array} bytes
 * @returns {any}
 */
function asBuffer(bytes) {
  return Reflect.construct(Uint8Array, [bytes.buffer, bytes.byteOffset, bytes.length], load('buffer').Buffer);
}

/** @type {(source: ArrayBufferView | ArrayBufferLike) => Uint8Array} A plain view of the same memory. */
function viewOf(source) {
  if (source.byteLength === 0) return new Uint8Array(0);
  return ArrayBuffer.isView(source)
    ? new Uint8Array(source.buffer, source.byteOffset, source.byteLength)
    : new Uint8Array(source);
}

/** @type {(name: unknown, otherwise?: number) => number} */
const encodingNamed = (name, otherwise = encodings.utf8) =>
  (typeof name === 'string' ? aliases[name.toLowerCase()] : undefined) ?? otherwise;

/** @param {string} text Node takes both alphabets, skips what is in neither, and stops at the padding. */
function bytesOfBase64(text) {
  try {
    return fromBase64(text); // Most text needs no cleaning, which is slow.
  } catch {
    const digits = text.split('=', 1)[0].replaceAll('-', '+').replaceAll('_', '/').replace(/[^A-Za-z0-9+/]+/g, '');
    return fromBase64(digits.length % 4 === 1 ? digits.slice(0, -1) : digits);
  }
}

/** @type {(text: string, encoding: number) => Uint8Array} */
function encode(text, encoding) {
  if (encoding === encodings.base64 || encoding === encodings.base64url) return bytesOfBase64(text);
  if (encoding !== encodings.hex) {
    return new Uint8Array(native.encode(text, encoding === encodings.buffer ? 1 : encoding));
  }
  const end = text.search(/[^0-9a-f]|$/i);
  return fromHex(text.slice(0, end - (end % 2)));
}

/** @type {((text: string, bytes: ArrayBufferView) => string) | undefined} */
let revise;

/** @param {typeof revise} revision It gets each text that is decoded from now on, with its source. */
const reviseTexts = (revision) => void (revise = revision);

/** @type {(bytes: ArrayBufferView, encoding: number, start?: number, end?: number) => string} */
function decode(bytes, encoding, start = 0, end = bytes.byteLength) {
  const part = () => viewOf(bytes).subarray(start, end);
  if (encoding === encodings.hex) return toHex.call(part());
  if (encoding === encodings.base64) return toBase64.call(part());
  if (encoding === encodings.base64url) return toBase64.call(part(), { alphabet: 'base64url', omitPadding: true });
  const text = native.decode(bytes, start, end, encoding);
  return revise ? revise(text, bytes) : text;
}

/** @type {(bytes: Uint8Array, name: unknown) => any} Text if `name` is an encoding, and else a Buffer. */
function present(bytes, name) {
  const encoding = encodingNamed(name, encodings.buffer);
  return encoding === encodings.buffer ? asBuffer(bytes) : decode(bytes, encoding);
}

/** @type {(data: string | ArrayBufferView | ArrayBufferLike, name?: unknown) => Uint8Array} */
const bytesOf = (data, name) => (typeof data === 'string' ? encode(data, encodingNamed(name)) : viewOf(data));

/** @param {Uint8Array[]} pieces */
function concat(pieces) {
  const whole = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
  pieces.reduce((start, piece) => (whole.set(piece, start), start + piece.length), 0);
  return whole;
}

module.exports = { asBuffer, bytesOf, concat, decode, encode, encodingNamed, encodings, present, reviseTexts, viewOf };
