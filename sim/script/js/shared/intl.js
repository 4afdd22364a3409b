// @globals Intl
// `Intl` in English. Packages make its objects as they load, so making one is refused only if that could have thrown.
'use strict';

const { chargeLocale } = require('./locale_time');
const { standIn } = require('./stand_in');
const { wordsOf } = require('./words');

const { waive } = binding('work');

const advice = 'use plain string and number methods';

/**
 * @typedef {object} Service
 * @property {Parameters<typeof chargeLocale>[0]} cost
 * @property {Record<string, unknown[]>} options The values that each may have; the first is the default.
 * @property {Record<string, (options: any, ...values: any[]) => unknown>} methods Undefined is a refusal.
 * @property {string} refused Its other methods.
 */

/** @type {(options: { style: string, type: string }, list?: Iterable<string>) => string} */
function formatList({ style, type }, list = []) {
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

/** @type {(options: { granularity: string }, text: unknown) => object | undefined} */
function segment({ granularity }, text) {
  const input = `${text}`;
  if (granularity !== 'grapheme' || hasOtherRules.test(input)) return undefined;
  const all = () =>
    waive(() => [...input.matchAll(grapheme)].map((match) => ({ segment: match[0], index: match.index, input })));
  return {
    containing: (index = 0) => all().find((part) => part.index <= index && index < part.index + part.segment.length),
    [Symbol.iterator]: () => all().values(),
  };
}

/** @type {Record<string, Service>} */
const services = {
  Collator: {
    cost: 'collation',
    options: { numeric: [false, true], sensitivity: ['variant', 'base', 'accent', 'case'] },
    methods: {
      compare: ({ numeric, sensitivity }, left, right) =>
        numeric || sensitivity !== 'variant' ? undefined : require('./locale').localeCompare.call(`${left}`, right),
    },
    refused: '',
  },
  DateTimeFormat: {
    cost: 'date',
    options: {},
    methods: {},
    refused: 'format formatRange formatRangeToParts formatToParts',
  },
  ListFormat: {
    cost: 'any',
    options: { style: ['long', 'short', 'narrow'], type: ['conjunction', 'disjunction', 'unit'] },
    methods: { format: formatList },
    refused: 'formatToParts',
  },
  NumberFormat: {
    cost: 'number',
    options: {},
    methods: {
      format: (_, value) =>
        /^(number|bigint)$/.test(typeof value) ? require('./locale').toLocaleString.call(value) : undefined,
    },
    refused: 'formatRange formatRangeToParts formatToParts',
  },
  PluralRules: { cost: 'any', options: { type: ['cardinal', 'ordinal'] }, methods: {}, refused: 'select selectRange' },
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
function classOf(name, { cost, options: known, methods, refused }) {
  const chosen = binding('engine').privateSymbol('options');
  const Service = {
    [name]: function (locale = 'en', options = {}) {
      const isKnown = Object.entries(options).every(
        ([key, value]) => value === undefined || known[key]?.includes(value),
      );
      if ((locale !== 'en' && locale !== 'en-US') || !isKnown) {
        unsupported(`Intl.${name} with that locale or those options`, advice);
      }
      chargeLocale(cost);
      const made = new.target ? this : Object.create(Service.prototype);
      made[chosen] = Object.fromEntries(Object.entries(known).map(([key, [usual]]) => [key, options[key] ?? usual]));
      return made;
    },
  }[name];
  for (const key of [...Object.keys(methods), ...wordsOf(refused), 'resolvedOptions']) {
    if (key.includes('Range') && host.major < (name === 'DateTimeFormat' ? 12 : 20)) continue;
    // Programs pass `compare` and `format` on without their object.
    Object.defineProperty(Service.prototype, key, {
      get() {
        return (/** @type {unknown[]} */ ...values) =>
          methods[key]?.(this[chosen], ...values) ?? unsupported(`this use of Intl.${name}.prototype.${key}`, advice);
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
