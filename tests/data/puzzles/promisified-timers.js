const { promisify } = require('util');
const sleep = promisify(setTimeout);
const turn = promisify(setImmediate);
(async () => {
  console.log(await sleep(5, 'slept'));
  setTimeout(() => console.log('timeout'), 0);
  setImmediate(() => console.log('immediate'));
  console.log(await turn('turned'));
})();
