// Loading these modules takes no async id.
// needs: node >= 18
for (const name of ['net', 'stream', 'child_process', 'cluster', 'worker_threads']) require(name);
const events = [];
const hook = require('async_hooks').createHook({ init: (id, type, trigger) => events.push([type, id, trigger]) }).enable();
setImmediate(() => process.nextTick(() => { hook.disable(); console.log(events.join(' ')); }));
