// A map whose state does not tell in which order whole numbers were added to it.
//
// A test keeps its finished subtests in one. With a plain Map, each order of finishing would be a path of its own.
'use strict';

/** @type {{ SafeMap: typeof Map<any, any> }} */
const { SafeMap } = /** @type {any} */ (require('../library/primordials'));

class NumberedMap extends SafeMap {
  /** @type {(key: unknown, value: unknown) => this} */
  set(key, value) {
    const later = typeof key === 'number' ? [...this].filter(([other]) => other > key) : [];
    super.set(key, value);
    for (const [other, held] of later) {
      this.delete(other);
      super.set(other, held);
    }
    return this;
  }
}

module.exports = { NumberedMap };
