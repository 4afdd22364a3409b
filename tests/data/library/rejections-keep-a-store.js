// From Node 24, an unhandled rejection has the store in which it was rejected. Before, that in which its promise was made.
// needs: node >= 18
const { AsyncLocalStorage } = require('async_hooks');
const storage = new AsyncLocalStorage();
let reject;
process.once('unhandledRejection', () => console.log('rejection', storage.getStore()));
process.on('uncaughtException', () => console.log('exception', storage.getStore()));
storage.run('maker', () => new Promise((_, fail) => (reject = fail)));
storage.run('rejecter', () => reject(new Error('first')));
storage.run('caller', async () => {
  await new Promise(setImmediate);
  storage.enterWith('entered');
  throw new Error('second');
});
