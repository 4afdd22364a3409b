// Time runs at real speed while a program that is no Node runs.
'use strict';
const assert = require('assert');
const { execFile, execFileSync } = require('child_process');

const began = Date.now();
execFileSync('sleep', ['0.03']);
assert.ok(Date.now() - began >= 30);
execFile('sleep', ['0.03'], { timeout: 60_000 }, (error) => {
  assert.ifError(error);
  assert.ok(Date.now() - began >= 60);
});
