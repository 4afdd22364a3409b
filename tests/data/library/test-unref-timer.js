// Since Node 24 the harness holds the loop open for a test.
// needs: node >= 18
const { test } = require('node:test');
test('waits for AbortSignal.timeout', async () => {
  await require('events').once(AbortSignal.timeout(20), 'abort');
  console.log('aborted');
});
