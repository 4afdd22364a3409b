// The microtasks before and between plain tests. From Node 24 a test waits for subtests that it did not await; before, it exits with 1.
// needs: node >= 18
const test = require('node:test');
process.stdout.write = () => true; // Node's report has times in it.
let generation = 0;
(function count() {
  if (++generation < 100) queueMicrotask(count);
})();
const note = (text) => () => void require('fs').writeSync(1, `${text} ${generation}\n`);
test('plain', note('plain'));
test('async', async () => note('async')()).then(note('then'));
test('callback', (t, done) => done(note('callback')()));
test('parent', async (t) => {
  await t.test('child', note('child'));
  note('parent')();
});
test('careless', (t) => void t.test('slow', () => new Promise((resolve) => setTimeout(resolve, 5))));
