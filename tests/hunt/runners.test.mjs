// Hunts in one small suite under each test runner. `run` installs them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { here, hunt } from './support.mjs';

const { scripts } = JSON.parse(readFileSync(`${here}/package.json`, 'utf8'));

for (const runner of Object.keys(scripts)) {
  test(`under ${runner}, the flaky test is explained and the broken one is told apart`, async () => {
    const command = ['npm', 'run', runner];
    let report = await hunt(['--seeds', '1..4'], command);
    if (report.outcome === 'fails') report = await hunt(['--seeds', '5..24'], command);
    const details = JSON.stringify(report, null, 2);
    const titles = (findings) => findings.map((finding) => finding.test);
    assert.deepEqual(
      [report.outcome, report.tests, titles(report.failures), titles(report.alwaysFailing), report.undecided],
      ['flaky', 3, ['loads in time'], ['is broken'], []],
      details,
    );
    const [{ plan, delays, at }] = report.failures;
    assert.match(at, /^suites\/cache\..+:[6-9]$/, details);
    for (const delay of delays) assert.deepEqual([delay.what, delay.at], ['fs.stat', 'suites/cache.cjs:9'], details);
    assert.ok(titles((await hunt(['--plan', plan], command)).failures).includes('loads in time'), details);
  });
}
