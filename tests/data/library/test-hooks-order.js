// Which hooks run after a skip, a hook that throws and a timeout.
// needs: node >= 18
const { test, afterEach } = require('node:test');
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
afterEach((t) => { console.log('afterEach', t.name); if (t.name === 'throws') throw new Error('x'); });
test('skips', (t) => t.skip());
test('throws', (t) => t.after(() => console.log('t.after ran')));
test('times out', { timeout: 10 }, async (t) => {
  t.signal.addEventListener('abort', () => console.log('abort'));
  t.after(() => console.log('t.after', t.signal.aborted));
  await sleep(100);
});
