// tickwise: host node@24
const Bluebird = require('bluebird');
const fs = Bluebird.promisifyAll(require('fs'));
Bluebird.config({ cancellation: true });
Bluebird.resolve().then(() => console.log('bluebird'));
Promise.resolve().then(() => console.log('native'));
process.nextTick(() => console.log('tick'));
Bluebird.map([60, 10, 20], (ms) => Bluebird.delay(ms).then(() => console.log('waited', ms)).return(ms), { concurrency: 2 })
  .tap(console.log)
  .then(() => fs.readFileAsync(__filename, 'utf8'))
  .then((text) => console.log(text.split('\n')[1]))
  .then(() => Bluebird.delay(500).timeout(10))
  .catch(Bluebird.TimeoutError, (error) => console.log(error.message))
  .finally(() => console.log('done'));
