// @globals performance
'use strict';

const engine = binding('engine');

const performance = require('./refusals').refuseMembers(
  { now: () => engine.now('performance.now'), timeOrigin: engine.timeOrigin() },
  'performance',
  ['mark', 'measure', 'getEntries', 'getEntriesByName', 'getEntriesByType', 'clearMarks', 'timing', 'memory'],
);

module.exports = { performance };
