// A Worker has its parent's clock.
'use strict';
const assert = require('assert');
const { Worker, isMainThread, parentPort } = require('worker_threads');

if (isMainThread) {
  setTimeout(() => {
    const began = Date.now();
    const limit = setTimeout(() => assert.fail('the Worker was not waited for'), 3_660_000);
    new Worker(__filename).on('message', (time) => {
      clearTimeout(limit);
      assert.ok(began + 3_600_000 <= time && time <= Date.now());
    });
  }, 600_000);
} else {
  setTimeout(() => parentPort.postMessage(Date.now()), 3_600_000);
}
