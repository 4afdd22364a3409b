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

process.on('uncaughtException', (error) => log(`caught ${error.message}`));
let turns = 0;
const timer = setTimeout(() => {
  turns += 1;
  if (turns === 1) timer.refresh();
  if (turns === 2) setImmediate(() => timer.refresh());
  if (turns === 3) throw new Error('timer');
}, 20);
