// Atomics.wait runs out of time, or is woken by a Worker.
'use strict';
const assert = require('assert');
const { Worker, isMainThread, workerData } = require('worker_threads');

if (isMainThread) {
  const cell = new Int32Array(new SharedArrayBuffer(4));
  let began = Date.now();
  assert.strictEqual(Atomics.wait(cell, 0, 0, 3_600_000), 'timed-out');
  assert.ok(Date.now() - began >= 3_600_000);

  new Worker(__filename, { workerData: cell });
  assert.notStrictEqual(Atomics.wait(cell, 0, 0, 60_000), 'timed-out');
  began = Date.now();
  assert.strictEqual(Atomics.wait(cell, 0, 1, 20), 'timed-out');
  assert.ok(Date.now() - began >= 19);
} else {
  setTimeout(() => {
    Atomics.store(workerData, 0, 1);
    Atomics.notify(workerData, 0);
  }, 10);
}
