// The `Date` header. Bytes cannot be lazy, so a fixed date travels, and the parsers give the time in its place.
// The real time in the bytes would be an observation of the clock, and leave no search of a server exact.
'use strict';

const { fillIn } = require('../../shared/tracker');
const { reviseTexts } = require('../library/bytes');

const engine = binding('engine');

const { Date } = engine.originals();
const { toUTCString } = Date.prototype;

const textOf = (/** @type {number} */ time) => toUTCString.call(new Date(time));

const onTheWire = textOf(engine.timeOrigin());

const presentDate = () => engine.lazily(textOf, engine.timeOrigin() + engine.stamp('the Date header'));

const field = '\r\nDate: ';

/** @type {(text: string, bytes: ArrayBufferView) => string} undici decodes each value from a view of the head. */
function forUndici(text, { buffer, byteLength, byteOffset }) {
  if (text !== onTheWire || byteLength !== text.length || byteOffset < field.length) return text;
  const before = new Uint8Array(buffer, byteOffset - field.length, field.length);
  return engine.decodeUtf8(before) === field ? presentDate() : text;
}

/** @param {any} http Node's `internal/http`, which would settle the clock and keep its reading with a timer. */
function attach(http) {
  http.utcDate = () => (fillIn(() => reviseTexts(forUndici)), onTheWire);
  if (http.nowDate) http.nowDate = () => engine.timeOrigin() + engine.stamp('a request timeout');
}

module.exports = { attach, onTheWire, presentDate };
