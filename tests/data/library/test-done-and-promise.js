// A test that takes `done` and returns a promise fails.
// needs: node >= 18
const { test } = require('node:test');
test('async with done', async (t, done) => { done(); });
