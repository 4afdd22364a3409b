// Dates as ICU writes them for en-US in UTC.
'use strict';

const { wordsOf } = require('./words');

const { Date } = binding('engine').originals();

const months = wordsOf('January February March April May June July August September October November December');
const weekdays = wordsOf('Sunday Monday Tuesday Wednesday Thursday Friday Saturday');
const zoneNames = {
  short: 'UTC',
  long: 'Coordinated Universal Time',
  ...(host.major >= 20 && { shortOffset: 'GMT+0', longOffset: 'GMT+00:00' }),
};
const periodSpace = host.major >= 18 && host.major < 26 ? '\u202f' : ' ';

const [digits, words, styles] = ['numeric 2-digit', 'long short narrow', 'full long medium short'].map(wordsOf);
/** The values of each option that are modelled. */
const dateOptions = {
  calendar: ['gregory'], numberingSystem: ['latn'], timeZone: ['UTC', 'utc', 'Etc/UTC'],
  hourCycle: ['h12', 'h23'], hour12: [true, false],
  weekday: words, year: digits, month: [...digits, ...words], day: digits,
  hour: digits, minute: digits, second: digits, fractionalSecondDigits: [1, 2, 3],
  timeZoneName: Object.keys(zoneNames), dateStyle: styles, timeStyle: styles,
};

const fieldsOf = {
  date: wordsOf('weekday year month day'),
  time: wordsOf('hour minute second fractionalSecondDigits'),
};
const usual = {
  date: { year: 'numeric', month: 'numeric', day: 'numeric' },
  time: { hour: 'numeric', minute: 'numeric', second: 'numeric' },
};
const dateStyles = {
  full: { ...usual.date, weekday: 'long', month: 'long' },
  long: { ...usual.date, month: 'long' },
  medium: { ...usual.date, month: 'short' },
  short: { ...usual.date, year: '2-digit' },
};
const timeStyles = {
  full: { ...usual.time, timeZoneName: 'long' },
  long: { ...usual.time, timeZoneName: 'short' },
  medium: usual.time,
  short: { hour: 'numeric', minute: 'numeric' },
};

/** @typedef {'date' | 'time'} Half */

/** @type {(options: any, needed: Half[], defaults: Half[]) => any} Undefined if the options conflict. */
function fieldsFor(options, needed, defaults) {
  const has = (/** @type {Half} */ half) => fieldsOf[half].some((field) => options[field]);
  const { dateStyle, timeStyle, timeZoneName } = options;
  if (dateStyle || timeStyle) {
    const isOutOfPlace = (dateStyle && !needed.includes('date')) || (timeStyle && !needed.includes('time'));
    if (isOutOfPlace || has('date') || has('time') || timeZoneName) return undefined;
    return { ...options, ...dateStyles[dateStyle], ...timeStyles[timeStyle] };
  }
  return Object.assign({ ...options }, ...(needed.some(has) ? [] : defaults.map((half) => usual[half])));
}

/** @type {(separator: string, ...pieces: (string | undefined)[]) => string} */
const joined = (separator, ...pieces) => pieces.filter(Boolean).join(separator);

/** @type {(fields: any, is12: boolean) => string | undefined} With the name of each part in braces. */
function patternOf(fields, is12) {
  const [weekday, year, month, day, hour, minute, second, fraction, zone] =
    [...fieldsOf.date, ...fieldsOf.time, 'timeZoneName'].map((field) => fields[field] && `{${field}}`);
  const isDateOdd = month ? weekday && !day : [weekday, year, day].filter(Boolean).length > 1;
  const isTimeOdd = (second && !minute) || (fraction && !second) || (!hour && minute && (zone || !second));
  // What joins a time to a weekday alone depends on the release of ICU.
  if (isDateOdd || isTimeOdd || (weekday && !month && (hour || minute || zone))) return undefined;
  const inWords = joined(day ? ', ' : ' ', joined(' ', month, day), year);
  const date = joined(', ', weekday, words.includes(fields.month) ? inWords : joined('/', month, day, year));
  const clock = joined('.', joined(':', hour, minute, second), fraction);
  const time = joined(' ', hour && is12 ? `${clock}${periodSpace}{dayPeriod}` : clock, zone);
  return joined(fields.month === 'long' ? ' at ' : ', ', date, time);
}

/** @type {(name: string, width: string) => string} */
const shortened = (name, width) => name.slice(0, { short: 3, narrow: 1 }[width]);
/** @type {(number: number, width: string) => string} */
const padded = (number, width) => (width === '2-digit' ? `0${number}`.slice(-2) : `${number}`);

/**
 * @param {any} options They are among `dateOptions`.
 * @param {Half[]} needed If the options have no field of these, they get the usual ones of `defaults`.
 * @param {Half[]} defaults
 * @returns {((time: number) => { type: string, value: string }[]) | undefined} Undefined if that is not modelled.
 */
function dateWriter(options, needed, defaults) {
  const fields = fieldsFor(options, needed, defaults);
  const is12 = options.hour12 ?? options.hourCycle !== 'h23';
  const pattern = fields && patternOf(fields, is12);
  if (!pattern) return undefined;
  const midnight = is12 ? 12 : options.hour12 === false && host.major < 22 ? 24 : 0;
  return (time) => {
    const date = new Date(time);
    if (date.getUTCFullYear() < 1) unsupported('the locale\'s text of a date before the year 1');
    const [month, hour] = [date.getUTCMonth(), date.getUTCHours()];
    const values = {
      weekday: shortened(weekdays[date.getUTCDay()], fields.weekday),
      year: padded(date.getUTCFullYear(), fields.year),
      month: words.includes(fields.month) ? shortened(months[month], fields.month) : padded(month + 1, fields.month),
      day: padded(date.getUTCDate(), fields.day),
      hour: padded((is12 ? hour % 12 : hour) || midnight, is12 ? fields.hour : '2-digit'),
      minute: padded(date.getUTCMinutes(), '2-digit'),
      second: padded(date.getUTCSeconds(), '2-digit'),
      fractionalSecondDigits: `${1000 + date.getUTCMilliseconds()}`.slice(1, 1 + fields.fractionalSecondDigits),
      dayPeriod: hour < 12 ? 'AM' : 'PM',
      timeZoneName: zoneNames[fields.timeZoneName],
    };
    const partOf = (/** @type {string} */ piece) => (piece in values
      ? { type: piece.replace('Digits', ''), value: values[piece] }
      : { type: 'literal', value: piece });
    return pattern.split(/[{}]/).filter(Boolean).map(partOf);
  };
}

/** @param {{ value: string }[]} parts A whole text has a plain space before "AM", since pages came to rely on it. */
const textOfParts = (parts) => parts.map(({ value }) => value).join('').replace('\u202f', ' ');

module.exports = { dateOptions, dateWriter, textOfParts };
