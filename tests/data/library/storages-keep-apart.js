// `run` restores only its own store, and `disable` works on the storage before Node 24 and on the context since.
// needs: node >= 18
const { AsyncLocalStorage } = require('async_hooks');
const [request, user] = [new AsyncLocalStorage(), new AsyncLocalStorage()];
request.run(1, () => user.enterWith('ada'));
console.log(request.getStore(), user.getStore());
request.run(2, () => {
  setImmediate(() => console.log('later', request.getStore()));
  request.disable();
  console.log('disabled', request.getStore());
});
request.run(3, () => setImmediate(() => console.log('enabled again', request.getStore())));
