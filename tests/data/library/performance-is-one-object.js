// The global is the module's object, whichever of its members is used first.
// needs: node >= 18
const show = (action) => { try { console.log(action()); } catch (error) { console.log(error.code); } };
show(() => performance.now() > 0);
show(() => (0, performance.now)() > 0);
show(() => performance instanceof EventTarget);
const { performance: exported, PerformanceObserver } = require('perf_hooks');
show(() => performance === exported);
new PerformanceObserver((list) => console.log(list.getEntries().map((entry) => entry.name))).observe({ entryTypes: ['function', 'mark'] });
performance.mark('marked');
performance.timerify(function timed() {})();
setImmediate(() => console.log('immediate'));
