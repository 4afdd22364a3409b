// `promisify` adds no step of its own, `callbackify` adds a tick, and `assert.rejects` two microtasks.
const assert = require('assert');
const util = require('util');
let generation = 0;
(function count() {
  if (++generation < 10) Promise.resolve().then(count);
})();
const log = (...values) => console.log(generation, ...values);
util.promisify((value, done) => done(null, value, 'dropped'))('now').then(log);
util.promisify((done) => done(new Error('failed')))().catch((error) => log(error.message));
util.callbackify(async () => 'called back')(log);
util.callbackify(() => Promise.reject(null))((error) => log(error.code));
assert.rejects(Promise.reject(new TypeError('no')), TypeError).then(() => log('rejects'));
assert.rejects(async () => {}).catch((error) => log(error.message));
assert.doesNotReject(async () => {}).then(() => log('does not reject'));
util.promisify(setTimeout)(20, 'slept').then(log);
util.promisify(setImmediate)('turned').then(() => {});
log(util.format('%s:%d:%j', 'a', 1, [2]), util.types.isPromise(Promise.resolve()), util.isDeepStrictEqual([1], ['1']));
