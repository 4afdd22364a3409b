// @globals sessionStorage Storage
// Each run starts with an empty one.
'use strict';

/** The items are its own properties. */
class Storage {
  constructor() {
    throw new TypeError('Illegal constructor');
  }

  get length() {
    return Object.keys(this).length;
  }

  /** @param {number} index */
  key(index) {
    return Object.keys(this)[index] ?? null;
  }

  /** @param {string} key */
  getItem(key) {
    return Object.hasOwn(this, key) ? `${Object.getOwnPropertyDescriptor(this, key)?.value}` : null;
  }

  /** @type {(key: string, value: unknown) => void} */
  setItem(key, value) {
    Object.defineProperty(this, key, { value: `${value}`, writable: true, enumerable: true, configurable: true });
  }

  /** @param {string} key */
  removeItem(key) {
    delete this[key];
  }

  clear() {
    for (const key of Object.keys(this)) delete this[key];
  }
}

const { setItem } = Storage.prototype;
const createStorage = () =>
  new Proxy(Object.create(Storage.prototype), {
    // An item hides no member.
    get: (items, key, receiver) => Reflect.get(key in Storage.prototype ? Storage.prototype : items, key, receiver),
    set: (items, key, value) => (setItem.call(items, String(key), value), true),
  });

module.exports = { Storage, createStorage, sessionStorage: createStorage() };
