// @globals Number.prototype.toLocaleString BigInt.prototype.toLocaleString String.prototype.localeCompare
// The two uses of the locale that programs make in passing, for en-US. QuickJS has no locales.
'use strict';

const { chargeLocale } = require('./locale_time');

const { waive } = binding('work');

/**
 * Refuses any locale but the default, and charges the time of using that.
 * @param {string} api
 * @param {unknown} locale
 * @param {unknown} options
 * @param {Parameters<typeof chargeLocale>[0]} kind
 */
function requireDefaults(api, locale = 'en', options = undefined, kind = 'date') {
  if ((locale !== 'en' && locale !== 'en-US') || options !== undefined) unsupported(`${api} with a locale or options`);
  chargeLocale(kind);
}

/** @param {number | bigint} size It is not negative. */
function digitsOf(size) {
  if (size === Infinity) return '∞';
  return typeof size === 'number' && size < 1e21 ? size.toFixed(3).replace(/\.?0+$/, '') : String(BigInt(size));
}

/** @type {(this: number | bigint, locale?: unknown, options?: unknown) => string} */
function toLocaleString(locale, options) {
  requireDefaults('toLocaleString', locale, options, 'number');
  const number = this.valueOf();
  if (Number.isNaN(number)) return 'NaN';
  const isNegative = number < 0 || Object.is(number, -0);
  const digits = digitsOf(isNegative ? -number : number);
  return (isNegative ? '-' : '') + digits.replace(/^\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));
}

const collation = '\t\n\r _-,;:!?.\'"()[]{}@*/\\&#%`^+<=>|~$0123456789abcdefghijklmnopqrstuvwxyz';

/** @param {string} text A key that sorts by letter, and then lower case first. */
function sortKeyOf(text) {
  const ranks = [...text.toLowerCase()].map((character) => collation.indexOf(character) + 1);
  if (ranks.includes(0)) unsupported('localeCompare beyond ASCII');
  return `${String.fromCharCode(...ranks)}\0${text.replace(/[^A-Z]/g, '0').replace(/[A-Z]/g, '1')}`;
}

/** @type {(this: string, other: unknown, locale?: unknown, options?: unknown) => number} */
function localeCompare(other, locale, options) {
  requireDefaults('localeCompare', locale, options, 'collation');
  const texts = [String(this), String(other)];
  const [left, right] = waive(() => texts.map(sortKeyOf));
  return Number(left > right) - Number(left < right);
}

module.exports = { localeCompare, requireDefaults, toLocaleString };
