// A day of sleep takes no real time, and no timer is earlier than Node's can be.
'use strict';
const assert = require('assert');
const { setTimeout: sleep } = require('timers/promises');

(async () => {
  for (const span of [1, 7, 50, 86_400_000]) {
    const [wall, fine] = [Date.now(), performance.now()];
    await sleep(span);
    assert.ok(Date.now() - wall >= span - 1 && performance.now() - fine > span - 1);
  }
  assert.ok(Math.abs(performance.timeOrigin + performance.now() - Date.now()) < 1000);
})();
