'use strict';

/** @param {unknown[]} separators */
function requireUsualSeparators(separators) {
  if (separators.some(Boolean)) unsupported('querystring with separators or options');
}

/**
 * @param {string} [text]
 * @param {...unknown} separators
 */
function parse(text = '', ...separators) {
  requireUsualSeparators(separators);
  const values = Object.create(null);
  for (const [name, value] of new (require('../shared/url').URLSearchParams)(`?${text}`)) {
    values[name] = name in values ? [values[name], value].flat() : value;
  }
  return values;
}

/**
 * @param {object} [values]
 * @param {...unknown} separators
 */
function stringify(values = {}, ...separators) {
  requireUsualSeparators(separators);
  const encode = (/** @type {any} */ value) => (Object(value) === value ? '' : encodeURIComponent(value ?? ''));
  return Object.entries(values)
    .flatMap(([name, value]) => [value].flat().map((each) => `${encode(name)}=${encode(each)}`))
    .join('&');
}

module.exports = {
  parse,
  stringify,
  decode: parse,
  encode: stringify,
  escape: encodeURIComponent,
  unescape: decodeURIComponent,
};
