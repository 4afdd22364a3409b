// See ./run. Beside each program, NAME.real.json has what real Node printed most often.
'use strict';

const assert = require('node:assert/strict');
const { spawnSync } = require('node:child_process');
const { readFileSync, readdirSync } = require('node:fs');
const { join } = require('node:path');
const test = require('node:test');

const folder = join(__dirname, 'programs');

for (const name of readdirSync(folder).filter((each) => /\.m?js$/.test(each))) {
  test(name, () => {
    const real = JSON.parse(readFileSync(join(folder, name.replace(/\.m?js$/, '.real.json')), 'utf8'));
    const words = ['run', name, '--host', real.host, '--format', 'json'];
    const { status, stdout, stderr } = spawnSync(process.env.TICKWISE ?? '', words, { cwd: folder, encoding: 'utf8' });
    assert.equal(status, 0, stderr);
    const { output, exitCode } = JSON.parse(stdout);
    assert.deepEqual({ output, exitCode }, { output: real.stdout, exitCode: real.exit });
  });
}
