// @globals Temporal
// `Temporal` is not modelled, but packages look for its classes and ask `instanceof` of them.
'use strict';

const { standIn } = require('./stand_in');
const { wordsOf } = require('./words');

const names = 'Now PlainDate PlainTime PlainDateTime ZonedDateTime Duration Instant PlainYearMonth PlainMonthDay';

const Temporal = Object.defineProperty({}, Symbol.toStringTag, { value: 'Temporal', configurable: true });
for (const name of wordsOf(names)) {
  const value = standIn(`Temporal.${name}`, name !== 'Now', 'use Date');
  Object.defineProperty(Temporal, name, { value, writable: true, configurable: true });
}

module.exports = { Temporal };
