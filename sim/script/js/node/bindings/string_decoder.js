// A decoder's state is a few bytes: those that wait, how many more they need, how many they are, and its encoding.
'use strict';

const { concat, decode, encodings, viewOf } = require('../library/bytes');
const { shapeOf } = require('../library/shapes');

const { kBufferedBytes, kEncodingField, kMissingBytes } = shapeOf('string_decoder');

/** @type {(bytes: Uint8Array) => [number, number]} */
function unfinishedUtf8(bytes) {
  for (let count = 1; count <= Math.min(3, bytes.length); count++) {
    const size = Math.clz32(~(bytes[bytes.length - count] << 24));
    if (size !== 1) return size > count && size <= 4 ? [count, size - count] : [0, 0];
  }
  return [0, 0];
}

/** @type {(bytes: Uint8Array, promised: number) => [number, number]} So many at the start go out together. */
function unfinishedUtf16(bytes, promised) {
  if (bytes.length < promised) return [bytes.length, promised - bytes.length];
  const endsInLead = bytes.length > promised && (bytes[bytes.length - 1] & 0xfc) === 0xd8;
  const count = bytes.length % 2 || (endsInLead ? 2 : 0);
  return [count, count];
}

/** @type {(bytes: Uint8Array, encoding: number, promised?: number) => [number, number]} How many wait, for how many. */
function unfinished(bytes, encoding, promised = 0) {
  if (encoding === encodings.utf8) return unfinishedUtf8(bytes);
  if (encoding === encodings.ucs2) return unfinishedUtf16(bytes, promised);
  const count = encoding === encodings.base64 || encoding === encodings.base64url ? bytes.length % 3 : 0;
  return [count, count && 3 - count];
}

/** @type {(state: Uint8Array, chunk: ArrayBufferView) => string} */
function decodeChunk(state, chunk) {
  const waiting = viewOf(state).subarray(0, state[kBufferedBytes]);
  const bytes = waiting.length > 0 ? concat([waiting, viewOf(chunk)]) : viewOf(chunk);
  const [count, missing] = unfinished(bytes, state[kEncodingField], waiting.length + state[kMissingBytes]);
  state.set(bytes.subarray(bytes.length - count));
  state[kBufferedBytes] = count;
  state[kMissingBytes] = missing;
  return decode(bytes, state[kEncodingField], 0, bytes.length - count);
}

/** @param {Uint8Array} state */
function flush(state) {
  const text = decode(state, state[kEncodingField], 0, state[kBufferedBytes]);
  state[kBufferedBytes] = state[kMissingBytes] = 0;
  return text;
}

module.exports = { decode: decodeChunk, flush, unfinished };
