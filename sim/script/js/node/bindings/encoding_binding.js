'use strict';

const { decode, encode, encodings, viewOf } = require('../library/bytes');
const { shapeOf } = require('../library/shapes');

const native = binding('bytes');

/** What Windows-1252 has in the place of the C1 controls. */
const windows1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** @param {any} input */
function bytesOfInput(input) {
  if (ArrayBuffer.isView(input) || require('./types').isAnyArrayBuffer(input)) return viewOf(input);
  const message = 'The "input" argument must be an instance of SharedArrayBuffer, ArrayBuffer or ArrayBufferView.';
  throw require('../library/errors').nativeError(TypeError, 'ERR_INVALID_ARG_TYPE', message);
}

/** @param {string} encoding */
function invalidData(encoding) {
  const message = `The encoded data was not valid for encoding ${encoding}`;
  return require('../library/errors').nativeError(TypeError, 'ERR_ENCODING_INVALID_ENCODED_DATA', message);
}

/** @type {(input: unknown, keepsMark: boolean, isFatal: boolean) => string} */
function decodeUTF8(input, keepsMark, isFatal) {
  const bytes = bytesOfInput(input);
  if (isFatal && !native.isUtf8(bytes)) throw invalidData('utf-8');
  const isMarked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  return decode(bytes, encodings.utf8, isMarked && !keepsMark ? 3 : 0);
}

/** @param {unknown} input */
const decodeLatin1 = (input) => decode(bytesOfInput(input), encodings.latin1);

/** @type {(text: string, target: Uint8Array, results?: Uint32Array) => void} */
function encodeInto(text, target, results = shapeOf('encoding_binding').encodeIntoResults) {
  const written = native.write(target, text, 0, target.byteLength, encodings.utf8);
  results.set([decode(target, encodings.utf8, 0, written).length, written]);
}

module.exports = {
  bytesOfInput,
  decodeLatin1,
  decodeUTF8,
  decodeWindows1252: (/** @type {unknown} */ input) =>
    decodeLatin1(input).replace(/[\x80-\x9f]/g, (control) => windows1252[control.charCodeAt(0) - 0x80]),
  encodeInto,
  encodeUtf8String: (/** @type {string} */ text) => encode(text, encodings.utf8),
  invalidData,
  toASCII: (/** @type {string} */ domain) => require('../library/urls').idna.toASCII(domain),
  toUnicode: (/** @type {string} */ domain) => require('../library/urls').idna.toUnicode(domain),
};
