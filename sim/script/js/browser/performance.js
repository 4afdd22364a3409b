// @globals performance
'use strict';

const engine = binding('engine');

const performance = require('./refusals').refuseMembers(
  { now: () => engine.now('performance.now'), timeOrigin: engine.timeOrigin() },
  'performance',
  ['getEntries', 'timing', 'memory'],
);

for (const name of ['mark', 'measure', 'getEntriesByName', 'getEntriesByType', 'clearMarks', 'clearMeasures']) {
  performance[name] = (/** @type {unknown[]} */ ...values) => require('./user_timing')[name](...values);
}

module.exports = { performance };
