// @globals Date.prototype.toString Date.prototype.toTimeString
// @globals Date.prototype.toLocaleString Date.prototype.toLocaleDateString Date.prototype.toLocaleTimeString
// The texts of a Date that name its zone or follow the locale, which are UTC and en-US.
'use strict';

const { lazily, originals } = binding('engine');
const { waive } = binding('work');

const { Date } = originals();
const { getTime, toDateString, toUTCString } = Date.prototype;

const zone = host.major < 12 ? 'GMT' : 'Coordinated Universal Time';

/** @param {number} time */
const zonedTime = (time) => `${toUTCString.call(new Date(time)).slice(-12, -4)} GMT+0000 (${zone})`;

/** @type {(date: Date, write: (time: number) => string) => string} */
const textOf = (date, write) =>
  lazily((time) => (Number.isNaN(time) ? 'Invalid Date' : write(time)), getTime.call(date));

/** @type {(name: string, halves: ('date' | 'time')[]) => object} */
const inLocale = (name, halves) => ({
  /** @this {Date} */
  [name](locales = undefined, options = undefined) {
    const { dateOptions, dateWriter, textOfParts } = require('./date_format');
    const { chosenOptions, refuse } = require('./locale');
    const chosen = chosenOptions(name, 'date', dateOptions, locales, options);
    const write = waive(() => dateWriter(chosen, halves, halves)) ?? refuse(name);
    return textOf(this, (time) => waive(() => textOfParts(write(time))));
  },
});

module.exports = {
  /** @this {Date} */
  toString() {
    return textOf(this, (time) => `${toDateString.call(new Date(time))} ${zonedTime(time)}`);
  },
  /** @this {Date} */
  toTimeString() {
    return textOf(this, zonedTime);
  },
  ...inLocale('toLocaleString', ['date', 'time']),
  ...inLocale('toLocaleDateString', ['date']),
  ...inLocale('toLocaleTimeString', ['time']),
};
