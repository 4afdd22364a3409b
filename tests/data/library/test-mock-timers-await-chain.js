// A retry loop under node:test's fake clock: one big tick does not run the second sleep.
// needs: node >= 20
const { mock } = require('node:test');
mock.timers.enable({ apis: ['setTimeout'] });
const sleep = (ms) => new Promise((ok) => setTimeout(ok, ms));
(async () => { await sleep(10); console.log('try 1'); await sleep(10); console.log('try 2'); })();
mock.timers.tick(20);
console.log('ticked 20');
setImmediate(() => console.log('end of test'));
