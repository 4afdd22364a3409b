'use strict';

/**
 * A class or namespace that is not modelled. A program may name it, test for it and ask `instanceof` of it, as
 * libraries do in passing. Any other use ends the run.
 * @param {string} name
 */
function standIn(name) {
  const refuse = () => unsupported(name);
  const isNamespace = name === 'Intl' || name === 'WebAssembly';
  return new Proxy(isNamespace ? {} : function () {}.bind(null), {
    get(_target, key) {
      if (key === Symbol.hasInstance) return () => false;
      if (key === 'then') return undefined;
      return unsupported(typeof key === 'string' && key !== 'prototype' ? `${name}.${key}` : name);
    },
    apply: refuse,
    construct: refuse,
    has: refuse,
    ownKeys: refuse,
  });
}

module.exports = { standIn };
