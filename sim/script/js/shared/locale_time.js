// What a use of the locale takes. The first of each kind opens ICU's data, which settles a race with a short timer.
'use strict';

const { charge } = require('./work');

/** The usual milliseconds of a first use. The first of all also takes those of `any`. */
const firstTimes = { any: 7.5, collation: 0.5, date: 9.5, number: 8.5 };
/** The usual nanoseconds of each use. */
const laterTimes = { any: 100, collation: 80, date: 1400, number: 2000 };

const isUsed = { any: false, collation: false, date: false, number: false };

/** @param {keyof typeof firstTimes} kind */
function chargeFirst(kind) {
  if (isUsed[kind]) return;
  isUsed[kind] = true;
  const usualMs = firstTimes[kind] / (host.major < 13 ? 3 : 1); // Until then Node had only English.
  // A browser's process may have used the locale for another page.
  binding('work').block(host.family === 'node' ? usualMs / 8 : 0, usualMs, usualMs * 2);
}

/** @param {keyof typeof laterTimes} kind */
function chargeLocale(kind) {
  chargeFirst('any');
  chargeFirst(kind);
  charge(laterTimes[kind]);
}

module.exports = { chargeLocale };
