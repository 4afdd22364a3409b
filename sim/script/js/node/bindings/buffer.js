'use strict';

const { asBuffer, decode, encode, encodingNamed, encodings, viewOf } = require('../library/bytes');
const { shapeOf } = require('../library/shapes');

const native = binding('bytes');

/** @type {(code: string, message: string) => Error} */
const failure = (code, message) =>
  require('../library/errors').nativeError(code.endsWith('TYPE') ? TypeError : RangeError, code, message);

const badIndex = () => failure(host.major < 12 ? 'ERR_INDEX_OUT_OF_RANGE' : 'ERR_OUT_OF_RANGE', 'Index out of range');

/** @param {unknown} value */
function requireBytes(value) {
  if (!ArrayBuffer.isView(value)) throw failure('ERR_INVALID_ARG_TYPE', 'argument must be a buffer');
}

/** @type {(given: any, otherwise: number) => number} */
function indexFrom(given, otherwise) {
  const index = given === undefined ? otherwise : Math.trunc(given) || 0;
  if (index < 0) throw badIndex();
  return index;
}

/** @type {(encoding: number, bytes: Uint8Array, from?: number, to?: number) => string} */
function slice(encoding, bytes, from, to) {
  requireBytes(bytes);
  const size = bytes.byteLength;
  if (size === 0) return '';
  const start = indexFrom(from, 0);
  if (start > size) throw failure('ERR_BUFFER_OUT_OF_BOUNDS', '"start" is outside of buffer bounds');
  const end = Math.max(indexFrom(to, size), start);
  if (end > size) throw badIndex();
  return decode(bytes, encoding, start, end);
}

/** @type {(encoding: number, bytes: Uint8Array, text: string, offset?: number, length?: number) => number} */
function write(encoding, bytes, text, offset, length) {
  requireBytes(bytes);
  if (typeof text !== 'string') throw failure('ERR_INVALID_ARG_TYPE', 'argument must be a string');
  const start = indexFrom(offset, 0);
  if (start > bytes.byteLength) throw failure('ERR_BUFFER_OUT_OF_BOUNDS', '"offset" is outside of buffer bounds');
  const most = Math.min(indexFrom(length, Infinity), bytes.byteLength - start);
  if (encoding !== encodings.base64 && encoding <= encodings.latin1) {
    return native.write(bytes, text, start, most, encoding);
  }
  const written = encode(text, encoding).subarray(0, most);
  viewOf(bytes).set(written, start);
  return written.length;
}

// Some versions call these as methods of a Buffer, and some with the Buffer as the first argument.
for (const [name, encoding] of Object.entries(encodings)) {
  if (encoding === encodings.buffer) continue;
  exports[`${name}Slice`] = function (first, second, third) {
    return ArrayBuffer.isView(this) ? slice(encoding, this, first, second) : slice(encoding, first, second, third);
  };
  exports[`${name}Write`] = exports[`${name}WriteStatic`] = function (first, second, third, fourth) {
    return ArrayBuffer.isView(this)
      ? write(encoding, this, first, second, third)
      : write(encoding, first, second, third, fourth);
  };
}

/** @type {(source: Uint8Array, target: Uint8Array, at: number, from: number, count: number) => number} */
function copy(source, target, at, from, count) {
  viewOf(target).set(viewOf(source).subarray(from, from + count), at);
  return count;
}

/** @type {(source: Uint8Array, target: Uint8Array, at?: number, from?: number, to?: number) => number} */
function copyRange(source, target, at, from, to) {
  requireBytes(source);
  requireBytes(target);
  const [targetStart, start, end] = [indexFrom(at, 0), indexFrom(from, 0), indexFrom(to, source.byteLength)];
  if (targetStart >= target.byteLength || start >= end) return 0;
  if (start > source.byteLength) throw failure('ERR_OUT_OF_RANGE', 'The value of "sourceStart" is out of range.');
  const count = Math.min(end - start, target.byteLength - targetStart, source.byteLength - start);
  return copy(source, target, targetStart, start, count);
}

/** @type {(bytes: Uint8Array, value: any, from: number, to: number, encoding: unknown) => number | undefined} */
function fill(bytes, value, from, to, encoding) {
  const [start, end] = [indexFrom(from, 0), indexFrom(to, 0)];
  if (start > end || end > bytes.byteLength) return -2;
  const target = viewOf(bytes).subarray(start, end);
  if (typeof value !== 'string' && !ArrayBuffer.isView(value)) return void target.fill(value & 255);
  const pattern = typeof value === 'string' ? encode(value, encodingNamed(encoding)) : viewOf(value);
  if (pattern.length === 0) return target.length === 0 ? undefined : -1;
  target.set(pattern.subarray(0, target.length));
  for (let filled = pattern.length; filled < target.length; filled *= 2) target.copyWithin(filled, 0, filled);
  return undefined;
}

/**
 * @type {(bytes: Uint8Array, wanted: Uint8Array, offset: number, encoding: number, forward: boolean, end?: number)
 *   => number}
 */
function indexOf(bytes, wanted, offset, encoding, forward, end) {
  requireBytes(bytes);
  const unit = encoding === encodings.ucs2 ? 2 : 1;
  const size = bytes.byteLength - (bytes.byteLength % unit);
  const limit = Math.min(Math.max(end ?? size, 0), size);
  let from = Math.trunc(offset < 0 ? offset + size : offset);
  if (wanted.byteLength === 0) return Math.min(Math.max(from, 0), limit);
  if ((from < 0 && !forward) || wanted.byteLength < unit) return -1;
  const within = viewOf(bytes).subarray(0, limit);
  const whole = viewOf(wanted).subarray(0, wanted.byteLength - (wanted.byteLength % unit));
  from = Math.min(Math.max(from, 0), size);
  for (from -= from % unit; ; from += forward ? 1 : -1) {
    from = native.find(within, whole, from, forward);
    if (from < 0 || from % unit === 0) return from;
  }
}

/** @type {(source: Uint8Array, target: Uint8Array, ...bounds: number[]) => number} */
function compareOffset(source, target, targetStart, start, targetEnd, end) {
  if (start > source.byteLength) throw failure('ERR_OUT_OF_RANGE', 'The value of "sourceStart" is out of range.');
  if (targetStart > target.byteLength) throw failure('ERR_OUT_OF_RANGE', 'The value of "targetStart" is out of range.');
  return native.compare(viewOf(source).subarray(start, end), viewOf(target).subarray(targetStart, targetEnd));
}

/** @type {(width: number) => (bytes: Uint8Array) => Uint8Array} */
const swapping = (width) => (bytes) => {
  const view = viewOf(bytes);
  for (let start = 0; start < view.length; start += width) view.subarray(start, start + width).reverse();
  return bytes;
};

/** @param {string} text A negative result tells what is wrong with it. */
function atob(text) {
  const packed = text.replace(/[\t\n\f\r ]/g, '');
  const digits = packed.length % 4 === 0 ? packed.replace(/==?$/, '') : packed;
  if (/[^A-Za-z0-9+/]/.test(digits)) return -2;
  return digits.length % 4 === 1 ? -1 : decode(encode(digits, encodings.base64), encodings.latin1);
}

/** @type {(test: (bytes: any) => boolean) => (bytes: any) => boolean} */
const ofAttached = (test) => (bytes) => {
  if (!(bytes.buffer ?? bytes).detached) return test(bytes);
  throw require('../library/errors').nativeError(Error, 'ERR_INVALID_STATE', 'Cannot validate on a detached buffer');
};

Object.assign(exports, {
  arrayBufferAlignedOffset: () => 0,
  atob,
  btoa: (text) => (/[^\0-\xff]/.test(text) ? -1 : decode(encode(text, encodings.latin1), encodings.base64)),
  byteLengthUtf8: native.utf8Length,
  compare: (left, right) => (requireBytes(left), requireBytes(right), native.compare(left, right)),
  compareOffset,
  copy: 'utf8WriteStatic' in shapeOf('buffer') ? copy : copyRange,
  copyArrayBuffer: (target, at, source, from, count) => void copy(source, target, at, from, count),
  createFromString: (text, encoding) =>
    asBuffer(encode(text, typeof encoding === 'number' ? encoding : encodingNamed(encoding))),
  createUnsafeArrayBuffer: (size) => new ArrayBuffer(size),
  detachArrayBuffer: (buffer) => (buffer.detached ? undefined : buffer.transfer()),
  fill,
  getZeroFillToggle: () => new Uint32Array(1),
  indexOfBuffer: indexOf,
  indexOfNumber: (bytes, byte, offset, forward, end) =>
    indexOf(bytes, Uint8Array.of(byte), offset, encodings.latin1, forward, end),
  indexOfString: (bytes, text, offset, encoding, forward, end) =>
    indexOf(bytes, encode(text, encoding), offset, encoding, forward, end),
  isAscii: ofAttached(native.isAscii),
  isUtf8: ofAttached(native.isUtf8),
  setDetachKey() {},
  swap16: swapping(2),
  swap32: swapping(4),
  swap64: swapping(8),
});

// Before Node 20 these belong here.
for (const name of ['decodeUTF8', 'encodeInto', 'encodeUtf8String'].filter((each) => each in shapeOf('buffer'))) {
  exports[name] = (/** @type {unknown[]} */ ...values) => require('./encoding_binding')[name](...values);
}
