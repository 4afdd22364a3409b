// A map whose state does not tell in which order whole numbers were added to it.
//
// A test keeps its finished subtests in one. With a plain Map, each order of finishing would be a path of its own.
// The harness also keeps each test in one, under itself as its async id. That is only marked on the test, so that the
// map does not keep it.
'use strict';

/** @type {{ SafeMap: typeof Map<any, any> }} */
const { SafeMap } = /** @type {any} */ (require('../library/primordials'));

const holder = Symbol('holder');

class NumberedMap extends SafeMap {
  /** @type {(key: unknown, value: unknown) => this} */
  set(key, value) {
    if (key === value && typeof key === 'object' && key !== null) return (key[holder] = this);
    const later = typeof key === 'number' ? [...this].filter(([other]) => other > key) : [];
    super.set(key, value);
    for (const [other, held] of later) {
      this.delete(other);
      super.set(other, held);
    }
    return this;
  }

  /** @param {any} key */
  get(key) {
    return key?.[holder] === this ? key : super.get(key);
  }
}

module.exports = { NumberedMap };
