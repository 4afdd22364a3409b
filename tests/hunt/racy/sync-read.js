// It takes for granted that the pool writes a file while the main thread computes.
'use strict';
const assert = require('assert');
const { pbkdf2Sync } = require('crypto');
const fs = require('fs');

const folder = fs.mkdtempSync(`${require('os').tmpdir()}/sync-`);
process.on('exit', () => fs.rmSync(folder, { recursive: true }));
fs.mkdir(`${folder}/new`, () => {});
pbkdf2Sync('a', 'b', 3000, 32, 'sha512');
assert.ok(fs.existsSync(`${folder}/new`));
