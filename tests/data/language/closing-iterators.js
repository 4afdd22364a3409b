// When async iteration closes an iterator, and what it asks of a delegate.
let calls = [];
const sync = (next, fail) => ({ [Symbol.iterator]() { return this; }, next, throw: fail, return: () => (calls.push('return'), {}) });
const failures = {
  throws() { throw 1; },
  'gives no object': () => 1,
  'has a value that throws': () => ({ get value() { throw 1; } }),
  'yields a rejection': () => ({ value: Promise.reject(1) }),
  'ends with a rejection': () => ({ done: true, value: Promise.reject(1) }),
  'is missing': undefined,
};
async function show(name, action) {
  calls = [];
  await action().catch((error) => calls.push(error.name || error));
  console.log(`${name}: ${calls.join(' ')}`);
}
const delegating = async function* (iterable) { yield* iterable; };

(async () => {
  for (const name of Object.keys(failures)) {
    await show(`next ${name}`, async () => { for await (const _ of sync(failures[name])); });
    await show(`throw ${name}`, async () => {
      const generator = delegating(sync(() => ({}), failures[name]));
      await generator.next();
      await generator.throw(2);
    });
  }
  await show('return() with a rejection', async () => {
    const note = (name) => (value) => (calls.push(`${name}(${value})`), {});
    const generator = delegating({ [Symbol.asyncIterator]() { return this; }, next: note('next'), throw: note('throw') });
    await generator.next();
    await generator.return(Promise.reject(3));
  });
  await show('finally without a species', async () => {
    const promise = Object.assign(Promise.resolve(4), { constructor: undefined });
    calls.push(await promise.finally(() => {}));
  });
  await show('fromAsync whose return rejects', () =>
    Array.fromAsync ? Array.fromAsync({
      [Symbol.asyncIterator]() { return this; },
      next: () => Promise.reject(5),
      return: () => (calls.push('return') < 3 ? Promise.reject(6) : {}),
    }) : Promise.resolve());
})();
