'use strict';
const assert = require('assert');
const { test } = require('node:test');
const { load, sleep } = require('./cache.cjs');

test('loads in time', async () => {
  const entry = load();
  await sleep(70);
  assert.ok(entry.isLoaded);
});

test('sleeps for long', async () => {
  await sleep(1500);
  assert.ok(true);
});

test('is broken', async () => {
  assert.ok(false);
});
