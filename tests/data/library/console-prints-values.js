const { inspect } = require('util');
const range = (count, make) => Array.from({ length: count }, (_, index) => make(index));
class Point { constructor() { this.x = 1; this.y = 2; } }
class Stack extends Array {}
class Tagged { get [Symbol.toStringTag]() { return 'Label'; } }
const cycle = { name: 'a', list: [] };
cycle.list.push(cycle);
const bare = (error) => Object.assign(error, { stack: '' });
const values = [
  -0, 1e21, BigInt(12), Symbol('s'), null, undefined, ['a', "it's", 'say "hi", it\'s', 'a\nb\t\x01'], [], {}, [[]], [{}],
  { a: { b: { c: { d: 1 } } } }, [[[[1]]]], { 'a-b': 1, 2: 2, $: 3, [Symbol('k')]: 4 }, [1, , , 4, , ], new Array(5),
  Object.assign([1], { extra: true }), new Point(), Point, Stack, Stack.from([1]), new Tagged(), cycle,
  function named() {}, () => {}, async function load() {}, function* walk() {}, Object.assign(() => {}, { a: 1 }),
  (function* () {})(), (function () { return arguments; })(1, 2), Object.create(null), Object.create(Object.create(null)),
  new Map([[{ a: 1 }, new Set([1, 'b'])]]), new Map(), new WeakMap(), new Date(0), new Date(NaN), /a\/b/gi,
  Object(1), Object('ab'), Object(true), new Uint8Array(3), new Float64Array([1.5, -0]), new ArrayBuffer(2),
  { get a() { return 1; }, set b(_) {}, get c() { return 1; }, set c(_) {} }, Math.max, [undefined, null],
  range(7, (i) => i), range(30, (i) => i * i), range(120, (i) => i), range(26, (i) => 'ab'.repeat(i % 4)),
  range(8, (i) => ({ id: i })), range(7, (i) => `a rather long line of text, number ${i}`), range(9, (i) => [i, i]),
  { text: 'first line of a long text that needs a break somewhere\nsecond line of it, also long', n: 1 },
  { status: 'fulfilled', value: { id: 1, tags: ['a', 'b'], owner: { name: 'someone with a long name', age: 3 } } },
  [{ status: 'fulfilled', value: 1 }, { status: 'rejected', reason: 'the second one failed' }],
  bare(new Error('plain')), [bare(new TypeError('nested'))], Object.assign(bare(new Error('coded')), { code: 'E' }),
  { [inspect.custom]: (depth) => `custom at ${depth}` }, { inner: { [inspect.custom]: () => ({ swapped: true }) } },
  range(10, (i) => '漢字'.repeat(1 + i % 2)), new (class extends Map {})([[1, 2]]),
];
for (const value of values) console.log(value);
console.log('%s|%d|%i|%f|%j|%O|%%|%x', 'a', '4.5', 4.5, '1.5e1', { a: [1] }, { b: 2 }, 'left', { c: 3 });
console.log('%s %s %s %s %s', { a: { b: 1 } }, [1, [2]], null, Symbol('s'), { toString: () => 'mine' });
console.log('%c styled %s', 'color: red', 'text');
console.log('%s and %s', 'one');
console.log('100%%', '%s');
console.log('%o', [1, { a: 2 }]);
console.log(inspect('text'), inspect(cycle, { depth: 0 }), inspect({ b: 1, a: [2] }, { sorted: true, compact: false }));
console.log(inspect([1, 'a', null], { colors: true }), inspect(range(9, (i) => i), { maxArrayLength: 2 }));
