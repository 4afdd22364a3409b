// Before Node 12, `await` wrapped even a native promise, which took three microtasks. The engine skips that for a
// promise whose `constructor` is its own Promise, so loading this module gives the realm a second one.
'use strict';

const Native = Promise;

/** @param {any} executor */
function Wrapping(executor) {
  if (!new.target) throw new TypeError('undefined is not a promise');
  return Reflect.construct(Native, [executor], new.target);
}

const { resolve, reject, all, race, name, prototype, [Symbol.species]: species } = /** @type {any} */ (
  Object.getOwnPropertyDescriptors(Native)
);
Object.defineProperties(Wrapping, { resolve, reject, all, race, name, prototype, [Symbol.species]: species });
Native.prototype.constructor = Wrapping;
globalThis.Promise = binding('engine').originals().Promise = /** @type {any} */ (Wrapping);
