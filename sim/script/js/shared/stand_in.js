'use strict';

/** @type {[RegExp, string][]} For the globals that the engine knows only by name. */
const adviceByName = [
  [/^(Storage|sessionStorage)$/, 'keep the values in a Map'],
  [/^Temporal$/, 'use Date'],
  [/^URLPattern$/, 'match the parts of a URL with a regular expression'],
];

/**
 * A function, class or object that is not modelled. A program may name it, test for it, extend it and ask
 * `instanceof` of it, as libraries do in passing. Any other use ends the run.
 * @param {string} name
 * @param {boolean} [isFunction]
 * @param {string} [advice]
 * @param {object} [known] The members that may be read.
 * @returns {object}
 */
function standIn(name, isFunction = true, advice = adviceByName.find(([names]) => names.test(name))?.[1], known = {}) {
  const refuse = () => unsupported(name, advice);
  if (isFunction && /(?:^|\.)_?[a-z]\w*$/.test(name)) return refuse;
  const harmless = { [Symbol.hasInstance]: () => false, prototype: {}, then: undefined, ...known };
  return new Proxy(isFunction ? function () {}.bind(null) : {}, {
    get(_target, key) {
      if (Object.hasOwn(harmless, key)) return harmless[key];
      return unsupported(typeof key === 'string' ? `${name}.${key}` : name, advice);
    },
    apply: refuse,
    construct: refuse,
    has: refuse,
    ownKeys: refuse,
  });
}

module.exports = { standIn };
