// @globals Atomics.wait WeakRef FinalizationRegistry Error.prototype.stack
// The parts of the language that QuickJS lacks, or that would show its own clock or its own collector.
'use strict';

const engine = binding('engine');

/** @type {(array: Int32Array, index: number, value: number, timeout?: number) => string} */
function wait(array, index, value, timeout = Infinity) {
  if (require('./kinds').kindOf(array?.buffer) !== 'SharedArrayBuffer') {
    throw new TypeError(`${Object.prototype.toString.call(array)} is not a shared typed array.`);
  }
  if (host.family === 'browser') throw new TypeError('Atomics.wait cannot be called in this context');
  if (Atomics.load(array, index) !== value) return 'not-equal';
  if (!(timeout < Infinity)) unsupported('Atomics.wait with no timeout');
  engine.block(Math.round(Math.min(Math.max(timeout, 0) * 1000, 2 ** 62)));
  return 'timed-out';
}

// Nothing is ever collected, as in a short run of V8. Since something might be, a search says that it is not exact.
// Node's library lets go only of what no program can reach, so its own weak references do not count.

const { WeakRef: NativeWeakRef } = engine.originals();
const targetKey = engine.privateSymbol('target');

/** @param {object} target */
function WeakRef(target) {
  const made = Reflect.construct(NativeWeakRef, [target], new.target);
  made[targetKey] = target;
  return made;
}

const { deref } = NativeWeakRef.prototype;
WeakRef.prototype = Object.assign(NativeWeakRef.prototype, {
  constructor: WeakRef,
  deref() {
    if (engine.isCalledByProgram()) engine.random('WeakRef');
    return deref.call(this);
  },
});

/** @param {any} value */
function requireCollectable(value) {
  const isFreshSymbol = typeof value === 'symbol' && Symbol.keyFor(value) === undefined;
  if (Object(value) !== value && !isFreshSymbol) throw new TypeError('Invalid target or unregister token');
}

/** It keeps nothing of the library's, which would keep apart the paths of a search. */
class FinalizationRegistry {
  #tokens = new WeakSet();

  /** @param {unknown} cleanUp */
  constructor(cleanUp) {
    if (typeof cleanUp !== 'function') throw new TypeError('FinalizationRegistry: cleanup must be callable');
  }

  /** @type {(target: object, held: unknown, token?: object) => void} */
  register(target, held, token = undefined) {
    const tokens = this.#tokens;
    requireCollectable(target);
    if (target === held) throw new TypeError('The target and the held value must not be the same');
    if (token !== undefined) requireCollectable(token);
    if (!engine.isCalledByProgram()) return;
    if (token !== undefined) tokens.add(token);
    engine.random('FinalizationRegistry');
  }

  /** @param {object} token */
  unregister(token) {
    requireCollectable(token);
    return this.#tokens.delete(token);
  }
}
Object.defineProperty(FinalizationRegistry.prototype, Symbol.toStringTag, {
  value: 'FinalizationRegistry',
  configurable: true,
});

/** In Firefox, what inherits from an error's prototype but is no error has this. */
const stack = '';

module.exports = { stack, wait, WeakRef, FinalizationRegistry };
