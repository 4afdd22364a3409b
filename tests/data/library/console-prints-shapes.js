// Classes, collections, long lists and specifiers, as the console prints them.
// needs: node >= 18
class A { constructor() { this.x = 1; } get y() { return 2; } static z = 1; } class B extends A {}
console.log(A, B, new B(), [new B()], Object.create(null), Object.create({ a: 1 }));
console.log(async function f() {}, function* g() {}, class {}, Symbol('x'), [Symbol('y')], { [Symbol('k')]: 1, 'a-b': 2, 3: 4 });
console.log(new Set([1, 'a']), new Map([[{ a: 1 }, [1]]]), new WeakMap(), [new Date(0)], /x/g, [-0, NaN, 1e21], new Number(1), [new String('s')]);
console.log((function* () {})(), (async function* () {})(), [1, 2][Symbol.iterator](), (function () { return arguments; })(1, 2));
console.log(Array.from({ length: 120 }, (_, i) => i));
console.log(Array.from({ length: 8 }, (_, i) => `item number ${i}`), ['a\nb', "it's", 'say "x"'], { s: 'x'.repeat(80) });
console.log([{ status: 'fulfilled', value: 1 }, { status: 'rejected', reason: 'no' }, { status: 'fulfilled', value: [1, 2, { a: { b: 1 } }] }]);
const p = Promise.reject(3); p.catch(() => {}); console.log(p, Promise.resolve({ a: 1 }), Promise.resolve(Promise), { p: new Promise(() => {}) });
console.log(new Uint8Array([1, 2]), new ArrayBuffer(2), new Array(3), Object.assign([1], { k: 1 }), Object.assign(() => {}, { k: 1 }), globalThis === global);
console.log('%c styled', 'color:red', '%s'); console.log('%i|%f|%d|%O|%%|%s', 1.5, '2.5', 'x', { a: 1 }); console.log(); console.log(''); console.log(undefined, null);
console.group('g'); console.log({ a: 1 }, 'x\ny'); console.groupEnd(); console.dir({ a: { b: { c: { d: 1 } } } }, { depth: null }); console.table({ r: { a: 1, b: 'x' } }); console.table([1, [2]]);
console.log({ value: undefined, done: true }, { get a() { return 1; }, set b(v) {} }, Math.max, JSON, [[[[1]]]], new (class extends Map {})());
