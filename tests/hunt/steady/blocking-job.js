// A pool job that blocks holds up no other.
'use strict';
const assert = require('assert');
const fs = require('fs');

const folder = fs.mkdtempSync(`${require('os').tmpdir()}/fifo-`);
process.on('exit', () => fs.rmSync(folder, { recursive: true }));
require('child_process').execFileSync('mkfifo', [`${folder}/pipe`]);

fs.readFile(`${folder}/pipe`, 'utf8', (_error, text) => assert.strictEqual(text, 'hello'));
setTimeout(() => fs.writeFile(`${folder}/pipe`, 'hello', assert.ifError), 20);
