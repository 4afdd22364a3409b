// @globals Number.prototype.toLocaleString BigInt.prototype.toLocaleString String.prototype.localeCompare
// What `Intl` and the methods of the language share of the one locale, en-US. QuickJS has no locales.
'use strict';

const { chargeLocale } = require('./locale_time');
const { wordsOf } = require('./words');

const { waive } = binding('work');

const noOptions = {};
/** Those that some service reads and does not model. As in the hosts, any other key is passed over. */
const otherOptions = wordsOf(`caseFirst collation compactDisplay currencyDisplay currencySign dayPeriod era
  formatMatcher ignorePunctuation localeMatcher maximumFractionDigits maximumSignificantDigits minimumFractionDigits
  minimumIntegerDigits minimumSignificantDigits notation numberingSystem roundingIncrement roundingMode
  roundingPriority signDisplay trailingZeroDisplay unit unitDisplay usage`);

/**
 * Refuses any locale but the default and any option that is not modelled, and charges the time of using the locale.
 * @param {string} api
 * @param {Parameters<typeof chargeLocale>[0]} kind
 * @param {Record<string, unknown[]>} known The values that each option may have.
 * @param {unknown} locales
 * @param {object} [options]
 * @returns {any} The options that are set.
 */
function chosenOptions(api, kind, known, locales = [], options = noOptions) {
  const chosen = {};
  waive(() => {
    if (![locales].flat().every((locale) => /^(en|en-US|default)$/i.test(`${locale}`))) refuse(api);
    for (const key of options === noOptions ? [] : [...Object.keys(known), ...otherOptions]) {
      const value = options[key];
      if (value === undefined) continue;
      // Node 10's ICU has other patterns, and fewer options.
      if (!known[key]?.includes(value) || (host.major < 12 && kind !== 'any')) refuse(api);
      chosen[key] = value;
    }
  });
  chargeLocale(kind);
  return chosen;
}

/** @type {(api: string) => never} */
const refuse = (api) => unsupported(`${api} with that locale or those options`, 'use plain string and number methods');

/** @type {(this: number | bigint, locales?: unknown, options?: object) => string} */
function toLocaleString(locales, options) {
  const { numberOptions, numberWriter } = require('./number_format');
  const chosen = chosenOptions('toLocaleString', 'number', numberOptions, locales, options);
  const number = this.valueOf();
  return waive(() => (numberWriter(chosen) ?? refuse('toLocaleString'))(number));
}

const collation = '\t\n\r _-,;:!?.\'"()[]{}@*/\\&#%`^+<=>|~$0123456789abcdefghijklmnopqrstuvwxyz';
const collationOptions = { numeric: [false, true], sensitivity: ['variant', 'base', 'accent', 'case'] };

/** @type {(given: string, options: any) => string} A key that sorts by letter, and then lower case first. */
function sortKeyOf(given, { numeric, sensitivity }) {
  // A number sorts among the digits, and first by its length.
  const withLength = (/** @type {string} */ _, /** @type {string} */ digits) => `${1e9 + digits.length}${digits}`;
  const text = numeric ? given.replace(/0*(\d+)/g, withLength) : given;
  const ranks = [...text.toLowerCase()].map((character) => collation.indexOf(character) + 1);
  if (ranks.includes(0)) unsupported('localeCompare beyond ASCII');
  const cases = sensitivity === 'base' || sensitivity === 'accent' ? '' : text;
  return `${String.fromCharCode(...ranks)}\0${cases.replace(/[^A-Z]/g, '0').replace(/[A-Z]/g, '1')}`;
}

/** @type {(this: string, other: unknown, locales?: unknown, options?: object) => number} */
function localeCompare(other, locales, options) {
  const chosen = chosenOptions('localeCompare', 'collation', collationOptions, locales, options);
  const texts = [String(this), String(other)];
  const [left, right] = waive(() => texts.map((text) => sortKeyOf(text, chosen)));
  return Number(left > right) - Number(left < right);
}

module.exports = { chosenOptions, collationOptions, localeCompare, refuse, toLocaleString };
