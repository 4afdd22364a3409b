// The `Date` header. Bytes cannot be lazy, so an estimate travels, and the parsers give a reading in its place.
'use strict';

const { reviseTexts } = require('../library/bytes');

const engine = binding('engine');

const { Date } = engine.originals();
const { toUTCString } = Date.prototype;

const textOf = (/** @type {number} */ time) => toUTCString.call(new Date(time));

const now = () => engine.timeOrigin() + engine.stamp('the Date header');

const estimate = (agoMs = 0) => binding('work').waive(() => engine.onEstimates(() => textOf(now() - agoMs)));

/** @param {string} text The value of a response's header. A date that is over a second old stays as it was sent. */
const dateOfResponse = (text) => (text === estimate() || text === estimate(1000) ? engine.lazily(textOf, now()) : text);

const field = '\r\nDate: ';
const dateLength = textOf(0).length;

/** @type {(text: string, bytes: ArrayBufferView) => string} undici decodes each value from a view of the head. */
function forUndici(text, { buffer, byteLength, byteOffset }) {
  if (byteLength !== dateLength || text.length !== dateLength || byteOffset < field.length) return text;
  const before = new Uint8Array(buffer, byteOffset - field.length, field.length);
  return engine.decodeUtf8(before) === field ? dateOfResponse(text) : text;
}

/** @param {any} http Node's `internal/http`, which would settle the clock and keep its reading with a timer. */
function attach(http) {
  http.utcDate = () => (reviseTexts(forUndici), estimate());
  if (http.nowDate) http.nowDate = () => engine.timeOrigin() + engine.stamp('a request timeout');
}

module.exports = { attach, dateOfResponse };
