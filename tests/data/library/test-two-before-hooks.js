// Since Node 20 a `before` of the root starts at once, beside an earlier one.
// needs: node >= 18
const { test, before } = require('node:test');
const assert = require('node:assert');
let connected = false;
before(async () => { await new Promise((r) => setTimeout(r, 20)); connected = true; });
before(() => assert.ok(connected));
test('a', () => {});
