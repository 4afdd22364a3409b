// @globals performance PerformanceObserver
'use strict';

const { refusing } = require('./internal/refusing');

const engine = binding('engine');

const userTiming = () => (host.major < 16 ? unsupported('user timing on Node 10') : require('./internal/user_timing'));

const performance = {
  now: () => engine.now('performance.now'),
  timeOrigin: engine.timeOrigin(),
  ...refusing('performance', 'eventLoopUtilization markResourceTiming timerify toJSON'),
  get nodeTiming() {
    return unsupported('performance.nodeTiming');
  },
};
for (const name of 'mark measure clearMarks clearMeasures getEntries getEntriesByName getEntriesByType'.split(' ')) {
  performance[name] = (/** @type {unknown[]} */ ...values) => userTiming().methods[name](...values);
}

/**
 * Stands for the class, so that reading the clock does not load it.
 * @param {() => void} callback
 */
function PerformanceObserver(callback) {
  return new (userTiming().PerformanceObserver)(callback);
}
Object.defineProperty(PerformanceObserver, Symbol.hasInstance, {
  value: (/** @type {unknown} */ value) => value instanceof userTiming().PerformanceObserver,
});

module.exports = {
  performance,
  PerformanceObserver,
  ...refusing('perf_hooks', 'createHistogram eventLoopUtilization monitorEventLoopDelay timerify'),
};
