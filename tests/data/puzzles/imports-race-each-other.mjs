const names = ['./lib/slow.mjs', './lib/quick.mjs', './lib/quick.mjs', 'node:events'];
await Promise.all(names.map((name, i) => import(name).then(() => console.log('loaded', i))));
console.log('all');
