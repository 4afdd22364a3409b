'use strict';
const test = require('tape');
const { load, sleep } = require('./cache.cjs');

test('loads in time', async (t) => {
  const entry = load();
  await sleep(70);
  t.ok(entry.isLoaded);
});

test('sleeps for long', async (t) => {
  await sleep(1500);
  t.ok(true);
});

test('is broken', async (t) => {
  t.ok(false);
});
