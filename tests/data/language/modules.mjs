// Linking, import attributes, and modules of the other kind.
import { createRequire } from 'node:module';
import data from './lib/data.json' with { type: 'json' };
import * as plain from './lib/plain.cjs';
import './lib/parent.mjs';

async function show(name, action) {
  try {
    console.log(name, JSON.stringify(await action()));
  } catch (error) {
    console.log(name, 'throws', error.name, error.code);
  }
}
const keysOf = async (...values) => Object.keys(await import(values[0], values[1]));
const sleep = () => new Promise((resolve) => setTimeout(resolve, 100));

await show('JSON', () => data);
await show('JSON without a type', () => keysOf('./lib/data.json?1'));
await show('the same, statically', () => keysOf('./lib/untyped.mjs'));
await show('JSON by assert', () => keysOf('./lib/data.json?2', { assert: { type: 'json' } }));
await show('the same, statically', () => keysOf('./lib/asserted.mjs'));
await show('code as JSON', () => keysOf('./lib/named.mjs?1', { with: { type: 'json' } }));
await show('an unknown type', () => keysOf('./lib/named.mjs?2', { with: { type: 'css' } }));
await show('an unknown attribute', () => keysOf('./lib/named.mjs?3', { with: { a: 'b' } }));
await show('the source of code', () => eval("import.source('./lib/named.mjs')"));

await show('one binding by two ways', () => keysOf('./lib/barrel.mjs'));
await show('one namespace by two ways', () => keysOf('./lib/wholes.mjs'));
await show('a module whose import has waited', () => keysOf('./lib/grandparent.mjs'));
await show('order of rejections', async () => {
  const order = [];
  for (const name of ['fails', 'needs-failing']) {
    import(`./lib/${name}.mjs`).catch(() => order.push(name));
    await sleep();
  }
  globalThis.fail();
  await sleep();
  return order;
});

await show('CommonJS', () => Object.keys(plain));
await show('a folder', () => keysOf('./lib'));
await show('resolving what is no file', () =>
  ['./lib', './lib/', './none.js?a#b', './a b.js', './'].map((name) => import.meta.resolve(name).replace(/.*\/(app|language)/, '')));
await show('resolving a missing package', () => import.meta.resolve('none'));
const require = createRequire(import.meta.url);
await show('require without a default', () => Object.keys(require('./lib/named.mjs')));
await show('require with a default', () => {
  const counter = require('./lib/counter.mjs');
  counter.add();
  return [Object.entries(counter).join(), counter[Symbol.toStringTag]];
});
