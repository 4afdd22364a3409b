'use strict';

const { wordsOf } = require('./words');

const intlClasses = `Collator DateTimeFormat DisplayNames ListFormat Locale NumberFormat PluralRules RelativeTimeFormat
  Segmenter getCanonicalLocales supportedValuesOf`;

/**
 * A class or namespace that is not modelled. A program may name it, test for it, extend it and ask `instanceof` of it,
 * as libraries do in passing. Any other use ends the run.
 * @param {string} name
 * @returns {object}
 */
function standIn(name) {
  if (name === 'Intl') return Object.fromEntries(wordsOf(intlClasses).map((key) => [key, standIn(`Intl.${key}`)]));
  const refuse = () => unsupported(name);
  const harmless = { [Symbol.hasInstance]: () => false, prototype: {}, supportedLocalesOf: refuse, then: undefined };
  return new Proxy(name === 'WebAssembly' ? {} : function () {}.bind(null), {
    get(_target, key) {
      if (Object.hasOwn(harmless, key)) return harmless[key];
      return unsupported(typeof key === 'string' ? `${name}.${key}` : name);
    },
    apply: refuse,
    construct: refuse,
    has: refuse,
    ownKeys: refuse,
  });
}

module.exports = { standIn };
