// needs: node >= 18
// Before Node 24, a job that began before the first store, and each `await` from before it, share one store.
const { AsyncLocalStorage } = require('async_hooks');
const user = new AsyncLocalStorage();
const log = (place) => console.log(`${place} ${user.getStore()}`);
(async () => {
  await Promise.resolve().then(() => user.enterWith('first'));
  log('after await');
  user.enterWith('second');
  await 0;
  user.enterWith('third');
  await new Promise((resolve) => user.run('fourth', resolve, { then: (done) => (log('thenable'), done()) }));
  log('at the end');
})().then(() => log('caller'));
(async () => {
  await new Promise(setImmediate);
  log('stranger');
})();
log('script');
