// Before Node 24 a test's timeout does not hold the loop open.
// needs: node >= 18
const { test } = require('node:test');
test('hangs', { timeout: 20 }, () => new Promise(() => {}));
test('next', () => console.log('next ran'));
