'use strict';

const { wordsOf } = require('./words');

const intlClasses = `Collator DateTimeFormat DisplayNames ListFormat Locale NumberFormat PluralRules RelativeTimeFormat
  Segmenter getCanonicalLocales supportedValuesOf`;

/**
 * A function, class or object that is not modelled. A program may name it, test for it, extend it and ask
 * `instanceof` of it, as libraries do in passing. Any other use ends the run.
 * @param {string} name
 * @param {boolean} [isFunction]
 * @returns {object}
 */
function standIn(name, isFunction = true) {
  if (name === 'Intl') return Object.fromEntries(wordsOf(intlClasses).map((key) => [key, standIn(`Intl.${key}`)]));
  const refuse = () => unsupported(name);
  if (isFunction && /(?:^|\.)[a-z]\w*$/.test(name)) return refuse;
  const harmless = { [Symbol.hasInstance]: () => false, prototype: {}, supportedLocalesOf: refuse, then: undefined };
  return new Proxy(isFunction ? function () {}.bind(null) : {}, {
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
