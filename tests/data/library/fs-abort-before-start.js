// A call that fails before its first request reports without the pool.
// needs: node >= 18
const fs = require('fs');
let generation = 0;
(function count() {
  if (++generation < 20) queueMicrotask(count);
})();
const signal = AbortSignal.abort();
const report = (label) => (error) => console.log(label, error.code, generation);
fs.readFile(__filename, { signal }, report('callback'));
fs.promises.readFile(__filename, { signal }).catch(report('promise'));
fs.promises.stat(42).catch(report('stat'));
fs.promises.readFile({}).catch(report('readFile'));
process.nextTick(() => console.log('tick'));
const controller = new AbortController();
fs.readFile(__filename, { signal: controller.signal }, report('later'));
controller.abort();
