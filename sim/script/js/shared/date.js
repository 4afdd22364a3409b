// @globals Date.prototype.toString Date.prototype.toTimeString
// @globals Date.prototype.toLocaleString Date.prototype.toLocaleDateString Date.prototype.toLocaleTimeString
// The texts of a Date that name its zone or follow the locale, which are UTC and en-US.
'use strict';

const { lazily, originals } = binding('engine');

const { Date } = originals();
const { getTime, toDateString, toUTCString } = Date.prototype;

const zone = host.major < 12 ? 'GMT' : 'Coordinated Universal Time';

/** @param {Date} date As in "09:05:00". */
const timeOfDay = (date) => toUTCString.call(date).slice(-12, -4);

/** @param {Date} date */
const zonedTime = (date) => `${timeOfDay(date)} GMT+0000 (${zone})`;

/** @param {Date} date */
const localDate = (date) => `${date.getMonth() + 1}/${date.getDate()}/${date.getFullYear()}`;

/** @param {Date} date */
const localTime = (date) =>
  `${date.getHours() % 12 || 12}${timeOfDay(date).slice(2)} ${date.getHours() < 12 ? 'AM' : 'PM'}`;

/** @type {Record<string, (date: Date) => string>} */
const writers = {
  toString: (date) => `${toDateString.call(date)} ${zonedTime(date)}`,
  toTimeString: zonedTime,
  toLocaleString: (date) => `${localDate(date)}, ${localTime(date)}`,
  toLocaleDateString: localDate,
  toLocaleTimeString: localTime,
};

for (const [name, write] of Object.entries(writers)) {
  const textOf = (/** @type {number} */ time) => (Number.isNaN(time) ? 'Invalid Date' : write(new Date(time)));
  Object.assign(module.exports, {
    /** @this {Date} */
    [name](locale = undefined, options = undefined) {
      const time = getTime.call(this);
      if (name.includes('Locale')) require('./locale').requireDefaults(name, locale, options);
      return lazily(textOf, time);
    },
  });
}
