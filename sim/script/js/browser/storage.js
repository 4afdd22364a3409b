// @globals localStorage sessionStorage
// Each run starts with both empty. The `storage` event goes only to other pages, so none is fired.
'use strict';

function createStorage() {
  const methods = {
    get length() {
      return Object.keys(items).length;
    },
    key: (/** @type {number} */ index) => Object.keys(items)[index] ?? null,
    getItem: (/** @type {string} */ key) => (Object.hasOwn(items, key) ? `${items[key]}` : null),
    setItem(/** @type {string} */ key, /** @type {unknown} */ value) {
      Object.defineProperty(items, key, { value: `${value}`, writable: true, enumerable: true, configurable: true });
    },
    removeItem: (/** @type {string} */ key) => void delete items[key],
    clear: () => Object.keys(items).forEach(methods.removeItem),
  };
  const items = Object.create(methods);
  return new Proxy(items, { set: (_, key, value) => (methods.setItem(String(key), value), true) });
}

module.exports = { localStorage: createStorage(), sessionStorage: createStorage() };
