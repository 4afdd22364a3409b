// Files have the times of the virtual clock, or those that they were given.
'use strict';
const assert = require('assert');
const fs = require('fs');
const { setTimeout: sleep } = require('timers/promises');

const folder = fs.mkdtempSync(`${require('os').tmpdir()}/times-`);
process.on('exit', () => fs.rmSync(folder, { recursive: true }));
const age = (/** @type {string} */ name) => Date.now() - fs.statSync(`${folder}/${name}`).mtimeMs;

(async () => {
  await sleep(3_600_000);
  fs.writeFileSync(`${folder}/old`, 'a');
  await sleep(3_600_000);
  await fs.promises.writeFile(`${folder}/new`, 'b');
  fs.copyFileSync(`${folder}/old`, `${folder}/copy`);
  assert.ok(age('old') >= 3_600_000 && age('old') < 3_660_000);
  assert.ok(age('new') >= 0 && age('new') < 60_000);
  const chosen = new Date(Date.now() - 3_600_000);
  fs.utimesSync(`${folder}/new`, chosen, chosen);
  assert.strictEqual(Math.round((await fs.promises.stat(`${folder}/new`)).mtimeMs), chosen.getTime());
  await sleep(3_600_000);
  fs.rmSync(`${folder}/copy`);
  assert.ok(age('.') < 60_000);
})();
