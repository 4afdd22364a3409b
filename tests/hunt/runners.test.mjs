// Hunts in one small suite under each test runner. `run` installs them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { folderWith, here, hunt, start } from './support.mjs';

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

test('findings are by test, and reach JUnit and GitHub as text', async (context) => {
  const cwd = folderWith(context, {
    'a.js': `const { test } = require('node:test');
      const inTime = (limit) => () => new Promise((resolve, reject) => {
        require('fs').stat('.', resolve);
        setTimeout(reject, limit, new Error('late'));
      });
      test('far', inTime(900));
      test('near <&>', inTime(300));
      test('is only slow', { timeout: 500 }, () => require('fs').promises.stat('.'));
      test('broken', () => { throw new Error('::warning::no'); });`,
  });
  const words = ['--seeds', '0..4', '--slack', '1s', '--junit', 'r.xml', '--annotate', '--', 'node', 'a.js'];
  const { status, out } = await start(words, { cwd }).ended;
  assert.equal(status, 1);
  assert.deepEqual(out.match(/^(flaky|fails|undecided) .*/gm), [
    'flaky a.js > near <&>',
    'flaky a.js > far',
    'fails a.js > broken',
  ]);
  assert.match(out, /^::error file=a\.js,line=9,title=Tickwise test fails::/m);
  assert.doesNotMatch(out, /^\s*::warning/m);
  const xml = readFileSync(join(cwd, 'r.xml'), 'utf8');
  assert.match(xml, /tests="4" failures="3" errors="0"/);
  assert.match(xml, /name="a\.js &gt; near &lt;&amp;&gt;"/);
});

test('a test that delays push past its timeout takes no other with it', async (context) => {
  const cwd = folderWith(context, {
    'a.js': `const { test } = require('node:test');
      let isBusy = true;
      test('is only slow', { timeout: 500 }, () => require('fs').promises.stat('.').then(() => (isBusy = false)));
      test('comes next', () => require('assert').ok(!isBusy));`,
  });
  const report = await hunt(['--seeds', '0..4', '--slack', '2s'], ['node', 'a.js'], { cwd });
  assert.equal(report.outcome, 'passed', JSON.stringify(report, null, 2));
  assert.ok(report.otherRuns > 0);
});
