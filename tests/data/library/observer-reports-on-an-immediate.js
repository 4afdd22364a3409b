// A PerformanceObserver hears of entries in one batch, from an immediate.
// needs: node >= 18
const { PerformanceObserver, performance } = require('perf_hooks');
new PerformanceObserver((list, observer) => {
  console.log(list.getEntries().map(({ name }) => name));
  observer.disconnect();
}).observe({ entryTypes: ['mark'] });
setImmediate(() => console.log('earlier immediate'));
performance.mark('a');
performance.mark('b');
setImmediate(() => console.log('later immediate'));
process.nextTick(() => console.log('tick'));
