// What JSON.parse, structuredClone and Atomics.wait make of input that is nearly right.
// needs: node >= 18
const texts = ['007', '-', '-a', '-01', '1.', '1.2.3', '1e', '[1e+]', '2024-01-01', '"\\u12"', '"\\x"', '"\\', '"a\tb"',
  '"\u0001"', '"\n\\"', '{"a":0x1}', '{"a" 1}', '[1 2]', 'tru'];
for (const text of texts) {
  try {
    JSON.parse(text);
  } catch (error) {
    console.log(JSON.stringify(error.message));
  }
}
console.log(Object.hasOwn(structuredClone(new Error()), 'message'), structuredClone(new RangeError('far')).message);
console.log(structuredClone({ get first() { return delete this.second; }, second: 2 }));
try {
  Atomics.wait(new Int32Array(1), 0, 0, 1);
} catch (error) {
  console.log(`${error}`);
}
