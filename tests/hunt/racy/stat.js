// It takes for granted that fs.stat beats a timer.
'use strict';
const assert = require('assert');
const fs = require('fs');

let size;
fs.stat(__filename, (_error, status) => (size = status.size));
setTimeout(() => assert.ok(size, 'no size yet'), 70);
