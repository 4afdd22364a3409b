// The URL standard's parser, for the bindings. It loads on first use, and costs what Node's native one does.
'use strict';

const { transcode } = require('../../shared/work');

/**
 * @typedef {object} UrlRecord https://url.spec.whatwg.org/#concept-url
 * @property {string} scheme
 * @property {string} username
 * @property {string} password
 * @property {string | number | number[] | null} host
 * @property {number | null} port
 * @property {string | string[]} path
 * @property {string | null} query
 * @property {string | null} fragment
 */

const standard = () => require('whatwg-url/lib/url-state-machine');

/**
 * @param {string} text
 * @param {{ baseURL?: UrlRecord, url?: UrlRecord, stateOverride?: string }} [options]
 * @returns {UrlRecord | null}
 */
const parse = (text, options) => standard().basicURLParse(text.toWellFormed(), options);

/** @param {string} domain The host that it is in a special URL, or ''. */
function domainToASCII(domain) {
  const special = /** @type {UrlRecord} */ (parse('ws://x'));
  const url = parse(domain, { url: { ...special, host: '' }, stateOverride: 'hostname' });
  return url ? standard().serializeHost(url.host) : '';
}

/** @param {string} domain IDNA alone, which lets pass what no host may have. */
function toASCII(domain) {
  if (/^[\0-\x7f]*$/.test(domain) && !/xn--/i.test(domain)) return domain.toLowerCase();
  return require('tr46').toASCII(domain, { checkBidi: true, checkJoiners: true }) ?? '';
}

/** @param {string} domain */
const toUnicode = (domain) => (/xn--/i.test(domain) ? require('tr46').toUnicode(domain).domain : domain);

/** @type {(functions: Record<string, (text: string, ...rest: any[]) => unknown>) => object} */
const asNative = (functions) =>
  Object.fromEntries(Object.entries(functions).map(([name, action]) => (
    [name, (/** @type {string} */ text, ...rest) => transcode(text.length, () => action(text, ...rest))])));

const idna = asNative({ toASCII, toUnicode });
const domains = asNative({ domainToASCII, domainToUnicode: (domain) => toUnicode(domainToASCII(domain)) });

module.exports = { asNative, domains, idna, parse, standard, toUnicode };
