// The `Date` header. Bytes cannot be lazy, so a fixed date travels, and Node's parser gives the time in its place.
'use strict';

const engine = binding('engine');

const { Date } = engine.originals();
const { toUTCString } = Date.prototype;

const textOf = (/** @type {number} */ time) => toUTCString.call(new Date(time));

const onTheWire = textOf(engine.timeOrigin());

const presentDate = () => engine.lazily(textOf, engine.timeOrigin() + engine.stamp('the Date header'));

/** @param {any} http Node's `internal/http`, which would settle the clock and keep its reading with a timer. */
function attach(http) {
  http.utcDate = () => onTheWire;
  if (http.nowDate) http.nowDate = () => engine.timeOrigin() + engine.stamp('a request timeout');
}

module.exports = { attach, onTheWire, presentDate };
