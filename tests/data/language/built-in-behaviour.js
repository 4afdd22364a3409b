// Built-ins whose behaviour is the host's choice, or has changed between versions.
function show(name, action) {
  try {
    console.log(`${name}: ${action()}`);
  } catch (error) {
    console.log(`${name} throws ${error.name}`);
  }
}
const ones = (count) => Array(count).fill(1);
const forward = (...values) => Math.max(...values);
show('spreading 100,000', () => [Math.max(...ones(1e5)), [].push(...ones(1e5))]);
show('constructing with 50,000', () => new Array(...ones(5e4)).length);
show('constructing with 100,000', () => new (class {})(...ones(1e5)));
show('applying 100,000', () => [String.fromCharCode.apply(null, ones(1e5)).length, Reflect.apply(Math.min, null, ones(1e5))]);
show('arguments of 100,000', () => (function () { return arguments.length; })(...ones(1e5)));
show('spreading 100,000 twice over', () => forward(...ones(1e5)));
show('spreading 200,000', () => Math.max(...ones(2e5)));
show('spreading 600,000', () => Math.max(...ones(6e5)));
show('and again after the error', () => Math.max(...ones(1e5)));

const ring = [1];
ring.push([2, ring], ring);
const shared = [3];
show('cyclic join', () => [ring.join('-'), ring.toLocaleString(), [shared, shared].join('+')].join(' '));
show('join that throws', () => [shared, Symbol()].join());
show('join afterwards', () => shared.join());

show('reviver', () => JSON.parse('1.0', (...values) => values.length + JSON.stringify(values[2])));
show('lone surrogate', () => JSON.stringify('\ud800').length);
show('cause', () => new Error('a', { cause: 1 }).cause);
show('symbol as a weak key', () => new WeakSet().add(Symbol()));
show('toSorted', () => [2, 1].toSorted());
show('at', () => 'ab'.at(-1));
show('globalThis', () => typeof globalThis);
show('description', () => Symbol('a').description);
show('stack of a plain object', () => Object.create(Error.prototype).stack);
show('place of a function', () => show.fileName);
show('disposal', () => Function('log', '{ using a = { [Symbol.dispose]() { log.push(2); } }; log.push(1); } return log;')([]));
show('disposable stack', () => new DisposableStack().disposed);

show('weak reference', () => new WeakRef({ a: 1 }).deref().a);
show('weak reference to a number', () => new WeakRef(1));
show('weak reference to a symbol', () => new WeakRef(Symbol()));
show('weak reference to a registered symbol', () => new WeakRef(Symbol.for('a')));
show('registry without a callback', () => new FinalizationRegistry());
show('registry', () => {
  const registry = new FinalizationRegistry(() => {});
  return [registry, registry.register({}, 1, shared), registry.unregister(shared), registry.unregister(shared)];
});
show('registry that holds its target', () => new FinalizationRegistry(() => {}).register(shared, shared));

const dates = [
  '2025-01-05 10:00', '2025-1-5', '2025/01/05 10:00:00 +0530', '1/5/25 3:04 pm', 'Jan 5, 2025',
  '5 January 2025 10:20:30.5 EST', 'Sun Jan 05 2025 10:00:00 GMT+0100 (CET)', '2025-02-31', '2025-13-01',
  '2025-01-05T24:00', '+012025-01', 'soon', '',
];
for (const date of dates) show(date, () => Date.parse(date));
