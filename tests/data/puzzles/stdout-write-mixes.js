process.stdout.write('a');
setTimeout(() => { process.stdout.write('d\n', () => console.log('flushed')); process.nextTick(() => console.log('tick')); }, 1);
Promise.resolve().then(() => process.stdout.write('c '));
console.log('b%s|%d|%o', 1, '2', [3]);
console.error('hidden');
console.info(-0, 1e21, 10n, Symbol('s'), null, [, 1], new Map([[1, { a: 1 }]]), (1234567.891).toLocaleString(), ['b', 'A', 'a'].sort((x, y) => x.localeCompare(y)));
