// A child Node has its parent's clock, however it is started.
'use strict';
const assert = require('assert');
const { exec, execFileSync, fork } = require('child_process');

if (process.send) {
  setTimeout(() => process.send(Date.now()), 3_600_000);
} else {
  setTimeout(() => {
    const began = Date.now();
    const within = (/** @type {unknown} */ time) => assert.ok(began <= Number(time) && Number(time) <= Date.now());
    const code = 'Date.now() + " " + Object.keys(process.env)';
    const [time, variables] = `${execFileSync(process.execPath, ['-p', code], { env: { A: '1' } })}`.trim().split(' ');
    within(time);
    assert.strictEqual(variables, 'A');
    exec(`"${process.execPath}" -p "Date.now()"`, (_error, out) => within(out));
    fork(__filename).on('message', (later) => {
      within(later);
      assert.ok(Number(later) - began >= 3_600_000);
    });
  }, 600_000);
}
