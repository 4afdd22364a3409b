// Each version finds the failed call in the source in its own way.
const assert = require('assert');
const { ok } = assert, nested = { assert };
const show = (action) => { try { action(); } catch (error) { console.log(JSON.stringify(error.message)); } };
show(() => assert(1 === 2));
show(() => ok  (null));
show(() => { const size = 1; nested.assert.ok(size > 1 && nested); });
show(() => nested['assert'](0));
show(() => assert
  .ok(0));
