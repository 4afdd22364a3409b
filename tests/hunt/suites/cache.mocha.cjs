'use strict';
const assert = require('assert');
const { load, sleep } = require('./cache.cjs');

it('loads in time', async () => {
  const entry = load();
  await sleep(70);
  assert.ok(entry.isLoaded);
});

it('sleeps for long', async () => {
  await sleep(1500);
  assert.ok(true);
});

it('is broken', async () => {
  assert.ok(false);
});
