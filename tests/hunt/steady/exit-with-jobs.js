// A process exits at once, with more jobs queued than the pool has threads.
'use strict';
const assert = require('assert');
const fs = require('fs');

for (let job = 0; job < 10; job++) fs.stat(__filename, () => assert.fail('the loop went on'));
process.exit(0);
