// `only` filters without an option since Node 24.
// needs: node >= 18
const { test } = require('node:test');
const assert = require('node:assert');
test.only('a', () => console.log('a ran'));
test('b', () => { console.log('b ran'); assert.fail(); });
