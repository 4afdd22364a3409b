// @globals performance@16 PerformanceObserver@19
'use strict';

const engine = binding('engine');

const performance = {
  now: () => engine.now('performance.now'),
  timeOrigin: engine.timeOrigin(),
};
for (const name of ['mark', 'measure', 'timerify', 'eventLoopUtilization', 'nodeTiming', 'getEntries']) {
  Object.defineProperty(performance, name, { get: () => unsupported(`performance.${name}`) });
}

module.exports = { performance };
for (const name of ['PerformanceObserver', 'createHistogram', 'monitorEventLoopDelay']) {
  module.exports[name] = function refuse() {
    unsupported(`perf_hooks.${name}`);
  };
}
