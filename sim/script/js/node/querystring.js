'use strict';

/** @param {unknown[]} separators */
function requireUsualSeparators(separators) {
  if (separators.some(Boolean)) unsupported('querystring with separators or options');
}

/**
 * @param {unknown} text
 * @param {...unknown} separators
 */
function parse(text, ...separators) {
  requireUsualSeparators(separators);
  const values = Object.create(null);
  const { URLSearchParams } = require('../shared/url');
  for (const [name, value] of new URLSearchParams(typeof text === 'string' ? `?${text}` : '')) {
    values[name] = name in values ? [values[name], value].flat() : value;
  }
  return values;
}

/** @param {any} value */
function encode(value) {
  const isShown = ['string', 'boolean', 'bigint'].includes(typeof value) || Number.isFinite(value);
  return isShown ? encodeURIComponent(value) : '';
}

/**
 * @param {unknown} values
 * @param {...unknown} separators
 */
function stringify(values, ...separators) {
  requireUsualSeparators(separators);
  return Object.entries(typeof values === 'object' ? values ?? {} : {})
    .flatMap(([name, value]) => [value].flat().map((each) => `${encode(name)}=${encode(each)}`))
    .join('&');
}

module.exports = {
  parse,
  stringify,
  decode: parse,
  encode: stringify,
  escape: encodeURIComponent,
  unescape: (/** @type {string} */ text) => parse(`_=${`${text}`.replace(/[&+]/g, encodeURIComponent)}`)._,
};
