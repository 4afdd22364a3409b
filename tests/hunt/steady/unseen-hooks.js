// Promises, modules and random numbers look as they do without hunt.
'use strict';
const assert = require('assert');

assert.deepStrictEqual(Reflect.ownKeys(Promise.resolve()), []);
assert.deepStrictEqual(Object.keys(require.cache), [__filename]);
const numbers = Array.from({ length: 1000 }, Math.random);
assert.strictEqual(new Set(numbers).size, 1000);
assert.ok(Math.abs(numbers.reduce((sum, number) => sum + number) - 500) < 50);
