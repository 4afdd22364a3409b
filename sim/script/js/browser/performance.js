// @globals performance Performance
'use strict';

const { expose } = require('./interfaces');

const engine = binding('engine');

class Performance {
  timeOrigin = engine.timeOrigin();

  now() {
    if (this !== performance) throw new TypeError('Illegal invocation');
    return engine.now('performance.now');
  }
}

for (const name of ['mark', 'measure', 'getEntriesByName', 'getEntriesByType', 'clearMarks', 'clearMeasures']) {
  Performance.prototype[name] = (/** @type {unknown[]} */ ...values) => require('./user_timing')[name](...values);
}
expose(Performance);

const performance = new Performance();

module.exports = { Performance, performance };
