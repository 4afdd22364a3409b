// A global that has not been read yet has the descriptor that it has in Node, so mocks can replace and restore it.
// needs: node >= 20
const formOf = (owner, name) => Object.keys(Object.getOwnPropertyDescriptor(owner, name) ?? {}).join();
console.log(formOf(require('fs'), 'opendir'), formOf(require('util'), 'parseArgs'), formOf(process, 'argv'));

const { mock } = require('node:test');
mock.method(globalThis, 'fetch', () => 'mocked');
console.log(fetch('http://localhost/'));
mock.restoreAll();
console.log(fetch.name, formOf(globalThis, 'fetch'));
console.log(mock.method(Date.prototype, 'toLocaleString', () => 'today').call(new Date()));

for (const name of ['setInterval', 'URL', 'WeakRef', 'Blob', 'btoa']) console.log(name, formOf(globalThis, name));

Object.defineProperty(globalThis, 'structuredClone', { value: 1 });
globalThis.structuredClone = 2;
Object.defineProperty(globalThis, 'clearInterval', { enumerable: false });
Object.defineProperty(globalThis, 'TextEncoder', { get: () => 3 });
globalThis.TextEncoder = 4;
console.log(structuredClone, formOf(globalThis, 'clearInterval'), TextEncoder);

for (const name of ['crypto', 'navigator', 'crypto']) {
  console.log(name, Reflect.set(globalThis, name, 'replaced'), typeof globalThis[name], formOf(globalThis, name));
}
