import test from 'ava';
import { load, sleep } from './cache.cjs';

test('loads in time', async (t) => {
  const entry = load();
  await sleep(70);
  t.true(entry.isLoaded);
});

test('sleeps for long', async (t) => {
  await sleep(1500);
  t.true(true);
});

test('is broken', async (t) => {
  t.true(false);
});
