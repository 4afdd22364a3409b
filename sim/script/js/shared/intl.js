// @globals Intl
// `Intl` in English. Packages make its objects as they load, so making one is refused only if that could have thrown.
'use strict';

const { dateOptions, dateWriter, textOfParts } = require('./date_format');
const { chosenOptions, collationOptions, localeCompare, refuse, toLocaleString } = require('./locale');
const { chargeLocale } = require('./locale_time');
const { numberOptions, numberWriter } = require('./number_format');
const { standIn } = require('./stand_in');
const { wordsOf } = require('./words');

const { lazily, now, timeOrigin } = binding('engine');
const { waive } = binding('work');

const advice = 'use plain string and number methods';

/**
 * @typedef {object} Service
 * @property {Parameters<typeof chargeLocale>[0]} cost
 * @property {Record<string, unknown[]>} options The values that each may have.
 * @property {(options: any) => unknown} [accepts] Whether they go together.
 * @property {Record<string, (options: any, ...values: any[]) => unknown>} methods Undefined is a refusal.
 * @property {string} refused Its other methods.
 */

/** @type {(options: { style?: string, type?: string }, list?: Iterable<string>) => string} */
function formatList({ style = 'long', type = 'conjunction' }, list = []) {
  const items = [...list];
  if (items.some((item) => typeof item !== 'string')) {
    throw new TypeError('Iterable yielded a value which is not a string');
  }
  const word = type === 'disjunction' ? 'or' : type === 'conjunction' && { long: 'and', short: '&' }[style];
  if (!word) return items.join(type === 'unit' && style === 'narrow' ? ' ' : ', ');
  return items.length <= 2 ? items.join(` ${word} `) : `${items.slice(0, -1).join(', ')}, ${word} ${items.at(-1)}`;
}

// The rules of https://www.unicode.org/reports/tr29, but for those of Hangul's letters and the scripts of India.
const control = String.raw`[\p{Cc}\p{Zl}\p{Zp}\p{Cf}](?<![\p{Gr_Ext}\u200d])`;
const extend = String.raw`[\p{Gr_Ext}\p{EMod}\u200d]`;
const emoji = String.raw`\p{ExtPict}(?:[\p{Gr_Ext}\p{EMod}]*\u200d\p{ExtPict})*`;
const grapheme = new RegExp(String.raw`\r\n|${control}|(?:\p{RI}{2}|${emoji}|[^])${extend}*`, 'gu');
const hasOtherRules =
  /[\p{Mc}\u0600-\u0605\u06dd\u070f\u0890-\u1cff\ua800-\uabff\ud7b0-\ud7ff\u{10a00}-\u{11fff}]/u;

/** @type {(options: { granularity?: string }, text: unknown) => object | undefined} */
function segment({ granularity = 'grapheme' }, text) {
  const input = `${text}`;
  if (granularity !== 'grapheme' || hasOtherRules.test(input)) return undefined;
  const all = () =>
    waive(() => [...input.matchAll(grapheme)].map((match) => ({ segment: match[0], index: match.index, input })));
  return {
    containing: (index = 0) => all().find((part) => part.index <= index && index < part.index + part.segment.length),
    [Symbol.iterator]: () => all().values(),
  };
}

/** @type {(options: { type?: string }, count: unknown) => string} It goes by the number as it would be written. */
function pluralOf({ type }, count) {
  const text = waive(() => numberWriter({})?.(Math.abs(Number(count))) ?? '');
  if (type !== 'ordinal') return text === '1' ? 'one' : 'other';
  return { 1: 'one', 2: 'two', 3: 'few' }[/\.|1\d$/.test(text) ? '' : text.slice(-1)] ?? 'other';
}

/** @param {any} options */
const writerOfDates = (options) => waive(() => dateWriter(options, ['date', 'time'], ['date']));

/** @type {(options: any, time: number) => { type: string, value: string }[]} */
function partsOfDate(options, time) {
  if (!(Math.abs(time) <= 8.64e15)) throw new RangeError('Invalid time value');
  return waive(() => (writerOfDates(options) ?? refuse('Intl.DateTimeFormat'))(time));
}

/** @param {any} date */
function timeOf(date) {
  chargeLocale('date');
  return date === undefined ? timeOrigin() + Math.floor(now('Intl.DateTimeFormat')) : +date;
}

/** @type {(options: any, locale: string) => object | undefined} Programs ask so for the locale and the zone. */
function resolvedDateOptions(options, locale) {
  const facts = { locale, calendar: 'gregory', numberingSystem: 'latn', timeZone: 'UTC' };
  const hasFields = Object.keys(options).some((key) => key !== 'timeZone');
  return hasFields ? undefined : { ...facts, year: 'numeric', month: 'numeric', day: 'numeric' };
}

/** @type {Record<string, Service>} */
const services = {
  Collator: {
    cost: 'collation',
    options: collationOptions,
    methods: { compare: (options, left, right) => localeCompare.call(`${left}`, right, 'en', options) },
    refused: '',
  },
  DateTimeFormat: {
    cost: 'date',
    options: dateOptions,
    accepts: (options) => !(options.dateStyle ?? options.timeStyle) || writerOfDates(options),
    methods: {
      format: (options, date) => lazily((time) => textOfParts(partsOfDate(options, time)), timeOf(date)),
      formatToParts: (options, date) => partsOfDate(options, timeOf(date)),
      resolvedOptions: resolvedDateOptions,
    },
    refused: 'formatRange formatRangeToParts',
  },
  ListFormat: {
    cost: 'any',
    options: { style: ['long', 'short', 'narrow'], type: ['conjunction', 'disjunction', 'unit'] },
    methods: { format: formatList },
    refused: 'formatToParts',
  },
  NumberFormat: {
    cost: 'number',
    options: numberOptions,
    accepts: numberWriter,
    methods: {
      format: (options, value) =>
        /^(number|bigint)$/.test(typeof value) ? toLocaleString.call(value, 'en', options) : undefined,
    },
    refused: 'formatRange formatRangeToParts formatToParts',
  },
  PluralRules: {
    cost: 'any',
    options: { type: ['cardinal', 'ordinal'] },
    methods: { select: pluralOf },
    refused: 'selectRange',
  },
  RelativeTimeFormat: {
    cost: 'any',
    options: { numeric: ['always', 'auto'], style: ['long', 'short', 'narrow'] },
    methods: {},
    refused: 'format formatToParts',
  },
  Segmenter: {
    cost: 'any',
    options: { granularity: ['grapheme', 'word', 'sentence'] },
    methods: { segment },
    refused: '',
  },
};

/** @type {(name: string, service: Service) => Function} */
function classOf(name, { cost, options: known, accepts, methods, refused }) {
  const chosen = binding('engine').privateSymbol('options');
  const tag = binding('engine').privateSymbol('locale');
  const Service = {
    [name]: function (locales = undefined, options = undefined) {
      const made = new.target ? this : Object.create(Service.prototype);
      made[chosen] = chosenOptions(`Intl.${name}`, cost, known, locales, options);
      if (accepts && !accepts(made[chosen])) refuse(`Intl.${name}`);
      made[tag] = /^en$/i.test([locales].flat()[0] ?? '') ? 'en' : 'en-US';
      return made;
    },
  }[name];
  for (const key of [...Object.keys(methods), ...wordsOf(refused), 'resolvedOptions']) {
    if (key.includes('Range') && host.major < (name === 'DateTimeFormat' ? 12 : 20)) continue;
    // Programs pass `compare` and `format` on without their object.
    Object.defineProperty(Service.prototype, key, {
      get() {
        return (/** @type {unknown[]} */ ...values) =>
          methods[key]?.(this[chosen], ...(key === 'resolvedOptions' ? [this[tag]] : values)) ??
          unsupported(`this use of Intl.${name}.prototype.${key}`, advice);
      },
      configurable: true,
    });
  }
  Object.defineProperty(Service.prototype, Symbol.toStringTag, { value: `Intl.${name}`, configurable: true });
  return Object.assign(Service, { supportedLocalesOf: standIn(`Intl.${name}.supportedLocalesOf`, true, advice) });
}

const Intl = {};
if (host.major >= 12) Object.defineProperty(Intl, Symbol.toStringTag, { value: 'Intl', configurable: true });
const ofNode10 = wordsOf('Collator DateTimeFormat NumberFormat PluralRules getCanonicalLocales');
for (const name of [
  ...Object.keys(services),
  ...wordsOf('DisplayNames Locale getCanonicalLocales supportedValuesOf'),
  ...(host.major < 24 ? [] : ['DurationFormat']),
]) {
  if (host.major < 12 && !ofNode10.includes(name)) continue;
  const value = services[name] ? classOf(name, services[name]) : standIn(`Intl.${name}`, true, advice);
  Object.defineProperty(Intl, name, { value, writable: true, configurable: true });
}

module.exports = { Intl };
