// @globals Atomics.wait WeakRef FinalizationRegistry Error.prototype.stack
// The parts of the language that QuickJS lacks, or that would show its own clock or its own collector.
'use strict';

const engine = binding('engine');

/** @type {(array: Int32Array, index: number, value: number, timeout?: number) => string} */
function wait(array, index, value, timeout = Infinity) {
  if (host.family === 'browser') throw new TypeError('Atomics.wait cannot be called in this context');
  if (Atomics.load(array, index) !== value) return 'not-equal';
  if (!(timeout < Infinity)) unsupported('Atomics.wait with no timeout');
  engine.block(Math.round(Math.min(Math.max(timeout, 0) * 1000, 2 ** 62)));
  return 'timed-out';
}

// Nothing is ever collected, as in a short run of V8. Since something might be, a search says that it is not exact.
// Node's library lets go only of what no program can reach, so its own weak references do not count.

const { FinalizationRegistry, WeakRef: NativeWeakRef } = engine.originals();
const targets = new Set();

/** @param {object} target */
function WeakRef(target) {
  targets.add(target);
  return Reflect.construct(NativeWeakRef, [target], new.target);
}

const { deref } = NativeWeakRef.prototype;
WeakRef.prototype = Object.assign(NativeWeakRef.prototype, {
  constructor: WeakRef,
  deref() {
    if (engine.isCalledByProgram()) engine.random('WeakRef');
    return deref.call(this);
  },
});

const { register } = FinalizationRegistry.prototype;
Object.assign(FinalizationRegistry.prototype, {
  /** @type {(target: object, held: unknown, ...token: [object?]) => void} */
  register(target, held, ...token) {
    register.call(this, target, held, ...token);
    targets.add(target);
    if (engine.isCalledByProgram()) engine.random('FinalizationRegistry');
  },
});

/** In Firefox, what inherits from an error's prototype but is no error has this. */
const stack = '';

module.exports = { stack, wait, WeakRef, FinalizationRegistry };
