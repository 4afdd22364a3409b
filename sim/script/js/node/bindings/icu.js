// Of ICU's converters, only those of Unicode and Latin-1 are modelled.
'use strict';

const { asBuffer, concat, decode, encode, encodingNamed, encodings } = require('../library/bytes');
const { bytesOfInput, decodeWindows1252, invalidData, toASCII, toUnicode } = require('./encoding_binding');

const { isUtf8 } = binding('bytes');

const flagBits = { flush: 1, fatal: 2, keepMark: 4 };
const statuses = { U_ILLEGAL_ARGUMENT_ERROR: 1, U_INVALID_CHAR_FOUND: 10, U_ILLEGAL_CHAR_FOUND: 12 };

/** @typedef {(bytes: Uint8Array, isLast: boolean) => { text: string, used: number, isValid: boolean }} Reader */

/** @type {Reader} */
function readUtf8(bytes, isLast) {
  const [count] = isLast ? [0] : require('./string_decoder').unfinished(bytes, encodings.utf8);
  const start = bytes.length - count;
  const isLead = bytes[start] >= 0xc2 && bytes[start] <= 0xf4;
  const used = isLead && decode(bytes, encodings.utf8, start).length === 1 ? start : bytes.length;
  return { text: decode(bytes, encodings.utf8, 0, used), used, isValid: isUtf8(bytes.subarray(0, used)) };
}

/** @type {(isBigEndian: boolean) => Reader} */
const utf16Reader = (isBigEndian) => (bytes, isLast) => {
  const even = bytes.subarray(0, bytes.length & ~1);
  const units = decode(isBigEndian ? even.map((_byte, index) => even[index ^ 1]) : even, encodings.ucs2);
  const whole = units.replace(/[\ud800-\udbff]$/, '');
  const isCut = isLast && whole.length * 2 < bytes.length;
  const text = whole.toWellFormed() + (isCut ? '\ufffd' : '');
  return { text, used: isLast ? bytes.length : whole.length * 2, isValid: !isCut && whole.isWellFormed() };
};

/** @type {Record<string, Reader>} */
const readers = {
  'utf-8': readUtf8,
  'utf-16le': utf16Reader(false),
  'utf-16be': utf16Reader(true),
  'windows-1252': (bytes) => ({ text: decodeWindows1252(bytes), used: bytes.length, isValid: true }),
};

class Converter {
  #held = new Uint8Array(0);
  #hasBegun = false;
  #encoding;
  #flags;

  /** @param {string} encoding @param {number} flags */
  constructor(encoding, flags) {
    this.#encoding = encoding;
    this.#flags = flags;
  }

  /** @type {(converter: Converter, input: unknown, flags: number) => unknown} */
  static decode(converter, input, flags) {
    const encoding = converter.#encoding;
    const read = readers[encoding] ?? unsupported(`TextDecoder for ${encoding}`, 'use UTF-8, UTF-16 or Latin-1');
    const bytes = concat([converter.#held, bytesOfInput(input)]);
    const isLast = Boolean(flags & flagBits.flush);
    const { text, used, isValid } = read(bytes, isLast);
    const fails = !isValid && converter.#flags & flagBits.fatal;
    const dropsMark = !converter.#hasBegun && !(converter.#flags & flagBits.keepMark) && text.startsWith('\ufeff');
    converter.#held = bytes.slice(fails ? bytes.length : used);
    converter.#hasBegun = !isLast && (converter.#hasBegun || text !== '');
    const result = dropsMark ? text.slice(1) : text;
    if (host.major < 12) return fails ? statuses.U_ILLEGAL_CHAR_FOUND : asBuffer(encode(result, encodings.ucs2));
    if (fails) throw invalidData(encoding);
    return result;
  }
}

/** @type {(source: Uint8Array, fromName: string, toName: string) => unknown} A number is a status. */
function transcode(source, fromName, toName) {
  const { ascii, latin1, ucs2, utf8 } = encodings;
  const [from, to] = [fromName, toName].map((name) => encodingNamed(name, encodings.buffer));
  if (![from, to].every((each) => [ascii, latin1, ucs2, utf8].includes(each))) return statuses.U_ILLEGAL_ARGUMENT_ERROR;
  const isWidened = to === ucs2 && host.major !== 18;
  const read = decode(source, from === ascii ? latin1 : from);
  const text = from === ascii && !isWidened ? read.replace(/[\x80-\xff]/g, '\ufffd') : read;
  const isValid = from === utf8 ? to !== ucs2 || isUtf8(source) : to !== utf8 || text.isWellFormed();
  if (!isValid) return statuses.U_INVALID_CHAR_FOUND;
  const lacked = { [ascii]: /[^\0-\x7f]/gu, [latin1]: /[^\0-\xff]/gu }[to];
  return asBuffer(encode(lacked ? text.replace(lacked, '?') : text, to));
}

module.exports = {
  decode: Converter.decode,
  getConverter: (/** @type {string} */ encoding, /** @type {number} */ flags) => new Converter(encoding, flags),
  getStringWidth: (/** @type {string | number} */ text) =>
    require('../../shared/text_width').widthOf(typeof text === 'number' ? String.fromCodePoint(text) : text),
  icuErrName: (/** @type {number} */ status) => Object.keys(statuses).find((name) => statuses[name] === status),
  toASCII,
  toUnicode,
  transcode,
};
