// An object that most programs want only a few members of gets the rest when it is first asked for one.
'use strict';

const { whileLoading } = binding('library');

/**
 * @param {any} object Its prototype is its alone.
 * @param {(key?: string | symbol) => void} complete It is told what was asked for, unless that is the own properties.
 *   To give the object its real ancestors, it sets the prototype of its prototype.
 */
function completeLater(object, complete) {
  const prototype = Object.getPrototypeOf(object);
  /** @param {string | symbol} key */
  function ownerOf(key) {
    whileLoading(() => complete(key));
    if (Object.hasOwn(object, key)) return object;
    return Object.getPrototypeOf(prototype) === missing ? Object.prototype : prototype;
  }
  /** @type {object} */
  const missing = new Proxy({}, {
    get: (_target, key, receiver) => Reflect.get(ownerOf(key), key, receiver),
    has: (_target, key) => key in ownerOf(key),
    getPrototypeOf: () => (ownerOf('on'), Object.getPrototypeOf(prototype)),
  });
  Object.setPrototypeOf(prototype, missing);
  binding('engine').deferFields(prototype, () => whileLoading(complete));
}

module.exports = { completeLater };
