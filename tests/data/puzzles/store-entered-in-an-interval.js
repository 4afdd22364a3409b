// needs: node >= 18
const { AsyncLocalStorage } = require('async_hooks');

const storage = new AsyncLocalStorage();
let turns = 0;
const interval = setInterval(() => {
  console.log(storage.getStore());
  storage.enterWith(++turns);
  if (turns === 3) clearInterval(interval);
}, 5);
