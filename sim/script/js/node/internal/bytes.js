'use strict';

const { Buffer } = require('../buffer');

/**
 * The bytes of a string, a buffer or a view, without a copy.
 * @param {any} value
 * @param {string} name What the argument is called.
 * @param {string} [encoding]
 * @returns {any} A Buffer.
 */
function bytesOf(value, name, encoding) {
  if (typeof value === 'string') return Buffer.from(value, encoding);
  if (ArrayBuffer.isView(value)) return Buffer.from(value.buffer, value.byteOffset, value.byteLength);
  if (value instanceof ArrayBuffer) return Buffer.from(value);
  throw require('./errors').invalidArgType(name, ['string', 'ArrayBuffer', 'Buffer', 'TypedArray', 'DataView'], value);
}

module.exports = { bytesOf };
