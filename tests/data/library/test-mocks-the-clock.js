// Mocks end with their test, and reach `timers` and `Date`.
// needs: node >= 20
const { test } = require('node:test');
const timers = require('node:timers');
const promises = require('node:timers/promises');

test('mocked', async (t) => {
  t.plan(1);
  t.mock.timers.enable({ apis: ['setTimeout', 'setInterval', 'Date'], now: 1000 });
  const spy = t.mock.fn(() => console.log('timer at', Date.now()));
  const interval = setInterval(spy, 400);
  timers.setTimeout(spy, 500);
  const slept = promises.setTimeout(9e6, 'slept');
  t.mock.timers.tick(900);
  clearInterval(interval);
  t.mock.timers.runAll();
  console.log(await slept, new Date().toISOString());
  t.assert.equal(spy.mock.callCount(), 3);
});
test('real again', async () => {
  await new Promise((resolve) => setTimeout(resolve, 1));
  console.log(await promises.setTimeout(1, 'slept'), Date.now() > 1e12);
});
test('only to do', { todo: true }, () => new Promise(() => setImmediate(() => null.a)));
