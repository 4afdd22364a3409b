// tickwise: host node@24
const proxyquire = require('proxyquire');
const stubbed = proxyquire('./lib/settings', {
  fs: { readFile: (file, encoding, done) => process.nextTick(done, null, '{"port":80}') },
  './limits': { retries: 0, '@noCallThru': true },
});
const real = require('./lib/settings');
real.load('/no/such/file', (error) => console.log('real', error.code));
stubbed.load('any', (error, settings) => console.log('stubbed', settings));
console.log(stubbed === real, require('./lib/limits'));
