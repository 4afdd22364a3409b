// Numbers as ICU writes them for en-US.
'use strict';

const signs = { USD: '$', EUR: '€', GBP: '£' };
const counts = Array.from({ length: 21 }, (_, count) => count);

/** The values of each option that are modelled. */
const numberOptions = {
  style: ['decimal', 'percent', 'currency'], currency: Object.keys(signs), useGrouping: [true, false],
  minimumIntegerDigits: counts.slice(1), minimumFractionDigits: counts, maximumFractionDigits: counts,
};

/** @type {(size: number | bigint, power: number) => string} Its shortest decimal is what is rounded, with halves up. */
function scaledDigits(size, power) {
  const [, whole, fraction = '', exponent = 0] = /(\d+)(?:\.(\d+))?(?:e(.+))?/.exec(`${size}`) ?? [];
  const shift = power + Number(exponent) - fraction.length;
  const [digits, unit] = [BigInt(whole + fraction), 10n ** BigInt(Math.abs(shift))];
  return `${shift < 0 ? (digits + unit / 2n) / unit : digits * unit}`;
}

/** @type {(options: any) => ((number: number | bigint) => string) | undefined} Undefined if the options conflict. */
function numberWriter({ style = 'decimal', currency, useGrouping = true, minimumIntegerDigits = 1, ...given }) {
  const [usualLeast, usualMost] = { decimal: [0, 3], percent: [0, 0], currency: [2, 2] }[style];
  const least = given.minimumFractionDigits ?? Math.min(usualLeast, given.maximumFractionDigits ?? usualLeast);
  const most = given.maximumFractionDigits ?? Math.max(usualMost, least);
  if (least > most || (style === 'currency' && !currency)) return undefined;
  /** @param {number | bigint} size */
  function digitsOf(size) {
    const digits = scaledDigits(size, most + (style === 'percent' ? 2 : 0)).padStart(most + minimumIntegerDigits, '0');
    const whole = digits.slice(0, digits.length - most);
    const fraction = digits.slice(whole.length).replace(/0+$/, '').padEnd(least, '0');
    return (useGrouping ? whole.replace(/\B(?=(\d{3})+$)/g, ',') : whole) + (fraction && `.${fraction}`);
  }
  return (number) => {
    const isNegative = number < 0 || Object.is(number, -0);
    const size = isNegative ? -number : number;
    const text = size === Infinity ? '∞' : Number.isNaN(size) ? 'NaN' : digitsOf(size);
    return `${isNegative ? '-' : ''}${{ decimal: text, percent: `${text}%`, currency: signs[currency] + text }[style]}`;
  };
}

module.exports = { numberOptions, numberWriter };
