// needs: node >= 18
const { AsyncResource, executionAsyncId, executionAsyncResource, triggerAsyncId } = require('async_hooks');

const seen = [];
const note = (name) => seen.push(`${name} in ${executionAsyncId()} from ${triggerAsyncId()}`);
note('script');
queueMicrotask(() => note('microtask'));
Promise.resolve().then(() => note('then'));
process.nextTick(() => {
  note('tick');
  const bound = AsyncResource.bind(() => note('bound'));
  const timer = setTimeout(async () => {
    note(`timer ${executionAsyncResource() === timer}`);
    bound();
    await null;
    note('await');
    setImmediate(() => {
      note('immediate');
      console.log(seen.join('\n'));
    });
  }, 1);
});
