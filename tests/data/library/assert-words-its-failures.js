// The messages of failed assertions.
// needs: node >= 18
const assert = require('assert');
const attempts = [
  () => {
    assert(1 === 2);
  },
  () => assert.ok(0, 'own words'),
  () => assert.equal(1, 2),
  () => assert.strictEqual(1, 2),
  () => assert.strictEqual('first', 'second'),
  () => assert.strictEqual(undefined, true),
  () => assert.strictEqual({}, {}),
  () => assert.notStrictEqual(1, 1),
  () => assert.deepStrictEqual(['a', 'b', 'c'], ['a', 'x', 'c']),
  () => assert.deepStrictEqual(['a', 'b'], ['b', 'a']),
  () => assert.deepStrictEqual(['a'], ['a', 'b']),
  () => assert.deepStrictEqual({ a: 1, b: 2, c: 3 }, { a: 0, b: 2, c: 4 }),
  () => assert.deepEqual({ a: 1 }, { a: '1' }),
  () => assert.deepEqual([1], [2]),
  () => assert.deepStrictEqual(new Map([[{}, new Set([1, [2]])]]), new Map([[{}, new Set([[2], 1])]])),
  () => assert.match('abc', /x/),
  () => assert.throws(() => {}),
  () => assert.throws(() => JSON.parse('{'), { name: 'SyntaxError' }),
  () => assert.ifError(new Error('passed on')),
  () => assert.fail(),
];
for (const attempt of attempts) {
  try {
    console.log(attempt());
  } catch (error) {
    console.log(error.name, error.operator, JSON.stringify(error.message));
  }
}
