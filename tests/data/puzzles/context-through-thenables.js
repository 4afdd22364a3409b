// needs: node >= 18
const { AsyncLocalStorage, AsyncResource } = require('async_hooks');
const storage = new AsyncLocalStorage();
const log = (label) => console.log(label, storage.getStore());
let release;
const gate = storage.run('maker', () => new Promise((resolve) => (release = resolve)));
const callbacks = [];
storage.run('a', async () => { await gate; log('await'); for await (const x of (async function* () { yield log('generator'); })()) log('body'); });
storage.run('b', () => { gate.then(() => log('then')); callbacks.push(() => log('plain'), AsyncResource.bind(() => log('bound'))); });
storage.run('c', () => setTimeout(() => { release(); callbacks.forEach((f) => f()); storage.exit(() => log('exit')); }));
