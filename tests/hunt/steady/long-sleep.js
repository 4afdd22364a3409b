// An hour of sleep takes no real time, and no timer is early.
'use strict';
const assert = require('assert');
const { setTimeout: sleep } = require('timers/promises');

(async () => {
  for (const span of [1, 7, 50, 3_600_000]) {
    const [wall, fine] = [Date.now(), performance.now()];
    await sleep(span);
    assert.ok(Date.now() - wall >= span && performance.now() - fine >= span);
  }
  assert.ok(Math.abs(performance.timeOrigin + performance.now() - Date.now()) < 1000);
})();
