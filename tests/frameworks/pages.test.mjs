// Seed 0 must give the commonest order in each NAME.observed.json, which `tickwise conform` recorded.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';

for (const file of readdirSync('.').filter((name) => name.endsWith('.observed.json'))) {
  const { program, observed } = JSON.parse(readFileSync(file, 'utf8'));
  assert.deepEqual(Object.keys(observed), ['chromium', 'firefox']);
  for (const [host, { outcomes }] of Object.entries(observed)) {
    test(`${program} on ${host}`, () => {
      const [commonest] = outcomes.sort((left, right) => right.count - left.count);
      const output = execFileSync(process.env.TICKWISE, ['run', program, '--host', host], { encoding: 'utf8' });
      assert.deepEqual(output.split('\n').slice(0, -1), commonest.stdout);
    });
  }
}
