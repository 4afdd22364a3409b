// Whether a skipped test can still fail depends on the version.
// needs: node >= 18
const { test } = require('node:test');
test('a', (t) => { t.skip(); throw new Error('x'); });
