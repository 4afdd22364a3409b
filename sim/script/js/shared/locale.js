// @globals Number.prototype.toLocaleString String.prototype.localeCompare
// The two uses of the locale that programs make in passing, for en-US. QuickJS has no locales.
'use strict';

/**
 * @param {string} api
 * @param {unknown} locale
 * @param {unknown} options
 */
function requireDefaults(api, locale = 'en', options = undefined) {
  if ((locale !== 'en' && locale !== 'en-US') || options !== undefined) unsupported(`${api} with a locale or options`);
}

/** @type {(this: number, locale?: unknown, options?: unknown) => string} */
function toLocaleString(locale, options) {
  requireDefaults('toLocaleString', locale, options);
  const size = Math.abs(this);
  if (Number.isNaN(size)) return 'NaN';
  const digits = size < 1e21 ? size.toFixed(3).replace(/\.?0+$/, '') : size === Infinity ? '∞' : String(BigInt(size));
  const sign = this < 0 || Object.is(this, -0) ? '-' : '';
  return sign + digits.replace(/^\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));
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
  requireDefaults('localeCompare', locale, options);
  const [left, right] = [this, other].map((text) => sortKeyOf(String(text)));
  return Number(left > right) - Number(left < right);
}

module.exports = { localeCompare, requireDefaults, toLocaleString };
