// needs: node >= 18
const { AsyncResource, createHook, executionAsyncId, triggerAsyncId } = require('async_hooks');
const { writeSync } = require('fs');

const log = (text) => writeSync(1, `${text} in ${executionAsyncId()} from ${triggerAsyncId()}\n`);
const hook = createHook({
  init: (id, type, trigger) => log(`init ${type} ${id} by ${trigger}`),
  before: (id) => log(`before ${id}`),
  after: (id) => log(`after ${id}`),
  destroy: (id) => log(`destroy ${id}`),
}).enable();

process.nextTick(() => queueMicrotask(() => log('microtask')));
clearTimeout(setTimeout(() => {}, 5));
setImmediate(() => {
  clearImmediate(third);
  process.nextTick(() => log('tick'));
});
setImmediate(() => {
  setImmediate(() => {
    let turns = 0;
    const interval = setInterval(() => {
      if (++turns < 2) return;
      clearInterval(interval);
      const resource = new AsyncResource('Job', { requireManualDestroy: true });
      resource.runInAsyncScope(() => process.nextTick(() => resource.emitDestroy()));
    }, 100);
  });
});
const third = setImmediate(() => {});
process.on('beforeExit', () => log('beforeExit'));
process.on('exit', () => {
  process.nextTick(() => {});
  hook.disable();
  console.log('done');
});
