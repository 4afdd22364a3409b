import { expect, test } from 'vitest';
import { load, sleep } from './cache.cjs';

test('loads in time', async () => {
  const entry = load();
  await sleep(70);
  expect(entry.isLoaded).toBe(true);
});

test('sleeps for long', async () => {
  await sleep(1500);
  expect(true).toBe(true);
});

test('is broken', async () => {
  expect(false).toBe(true);
});
