// Where the next chunk breaks off a character of UTF-8, Node 10 gives one U+FFFD for all that it had of it.
'use strict';

const { encodings, viewOf } = require('../../library/bytes');
const { shapeOf } = require('../../library/shapes');
const later = require('../string_decoder');

const { kBufferedBytes, kEncodingField, kMissingBytes } = shapeOf('string_decoder');

/** @type {(state: Uint8Array, chunk: ArrayBufferView) => string} */
function decode(state, chunk) {
  const bytes = viewOf(chunk);
  const rest = bytes.subarray(0, state[kEncodingField] === encodings.utf8 ? state[kMissingBytes] : 0);
  const breaksAt = rest.findIndex((byte) => (byte & 0xc0) !== 0x80);
  if (breaksAt >= 0) state[kBufferedBytes] = 1;
  return later.decode(state, bytes.subarray(Math.max(breaksAt, 0)));
}

module.exports = { ...later, decode };
