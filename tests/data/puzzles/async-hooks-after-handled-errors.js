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

const fail = (message) => () => {
  throw new Error(message);
};
process.on('uncaughtException', (error) => log(`caught ${error.message}`));
setTimeout(() => {
  process.nextTick(fail('tick'));
}, 50);
process.on('exit', () => hook.disable());
fail('script')();
