// Computation takes time, on this thread and in the pool.
'use strict';
const assert = require('assert');
const { pbkdf2, pbkdf2Sync } = require('crypto');

let began = Date.now();
pbkdf2Sync('a', 'b', 30_000, 32, 'sha512');
assert.ok(Date.now() - began > 0);

const fine = performance.now();
assert.ok(performance.now() > fine);
for (const end = Date.now() + 20; Date.now() < end; );

began = Date.now();
assert.throws(() => require('vm').runInNewContext('for (;;);', {}, { timeout: 30 }));
assert.ok(Date.now() - began >= 29);

began = Date.now();
pbkdf2('a', 'b', 30_000, 32, 'sha512', () => assert.ok(Date.now() - began > 0));

let hasFired = false;
setTimeout(() => (hasFired = true), 1);
setImmediate(() => assert.ok(hasFired));
pbkdf2Sync('a', 'b', 60_000, 32, 'sha512');
