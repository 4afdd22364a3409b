// A URL is its text. Each function that gives one leaves the offsets of its parts in `urlComponents`.
'use strict';

const { shapeOf } = require('../library/shapes');
const { asNative, domains, idna, parse, standard, toUnicode } = require('../library/urls');

/** @typedef {import('../library/urls').UrlRecord} UrlRecord */

const { urlComponents } = shapeOf('url');
const omitted = 2 ** 32 - 1;
const schemeTypes = ['http', '', 'https', 'ws', 'ftp', 'wss', 'file'];

/** @param {UrlRecord} url */
function publish(url) {
  const { serializeHost, serializePath, serializeURL } = standard();
  const href = serializeURL(url);
  const protocolEnd = url.scheme.length + 1;
  const usernameEnd = url.host === null ? protocolEnd : protocolEnd + 2 + url.username.length;
  const hostStart = usernameEnd + (url.password ? url.password.length + 1 : 0);
  const hostLength = url.host === null ? 0 : serializeHost(url.host).length + (url.username || url.password ? 1 : 0);
  const hashStart = href.length - (url.fragment === null ? 0 : url.fragment.length + 1);
  const searchStart = hashStart - (url.query === null ? 0 : url.query.length + 1);
  urlComponents.set([
    protocolEnd, usernameEnd, hostStart, hostStart + hostLength, url.port ?? omitted,
    searchStart - serializePath(url).length, url.query === null ? omitted : searchStart,
    url.fragment === null ? omitted : hashStart, Math.abs(schemeTypes.indexOf(url.scheme)),
  ]);
  return href;
}

/** @type {(text: string, base?: string) => UrlRecord | null} */
function resolve(text, base) {
  const baseURL = base === undefined ? undefined : parse(base);
  return baseURL === null ? null : parse(text, { baseURL });
}

/** @type {(input: string, base?: string) => never} */
function throwInvalid(input, base) {
  const error = require('../library/errors').nativeError(TypeError, 'ERR_INVALID_URL', 'Invalid URL');
  throw Object.assign(error, { input }, base !== undefined && { base });
}

/** @type {(url: UrlRecord, text: string, stateOverride: string) => unknown} */
const parseInto = (url, text, stateOverride) => parse(text, { url, stateOverride });

/** @param {UrlRecord} url */
const takesCredentials = (url) => !standard().cannotHaveAUsernamePasswordPort(url);

/** @type {(part: 'query' | 'fragment', mark: string) => (url: UrlRecord, text: string) => unknown} */
const tailSetter = (part, mark) => (url, text) => {
  url[part] = text ? '' : null;
  if (typeof url.path === 'string' && url.query === null && url.fragment === null) url.path = url.path.trimEnd();
  return text && parseInto(url, text.startsWith(mark) ? text.slice(1) : text, part);
};

/**
 * By the number that Node gives each: https://url.spec.whatwg.org/#dom-url-protocol
 * @type {((url: UrlRecord, text: string) => unknown)[]}
 */
const setters = [
  (url, text) => parseInto(url, `${text}:`, 'scheme start'),
  (url, text) => Array.isArray(url.path) && parseInto(url, text, 'host'),
  (url, text) => Array.isArray(url.path) && parseInto(url, text, 'hostname'),
  (url, text) => takesCredentials(url) && (text ? parseInto(url, text, 'port') : (url.port = null)),
  (url, text) => takesCredentials(url) && standard().setTheUsername(url, text.toWellFormed()),
  (url, text) => takesCredentials(url) && standard().setThePassword(url, text.toWellFormed()),
  (url, text) => Array.isArray(url.path) && parseInto(Object.assign(url, { path: [] }), text, 'path start'),
  tailSetter('query', '?'),
  tailSetter('fragment', '#'),
];

/** @type {(href: string, action: number, text: string) => string | false} */
function update(href, action, text) {
  const url = parse(action in setters ? href : text);
  if (url) setters[action]?.(url, text);
  return url ? publish(url) : false;
}

/** @type {(href: string, ...keeps: boolean[]) => string} */
function format(href, keepsFragment, isUnicode, keepsQuery, keepsCredentials) {
  const url = parse(href) ?? throwInvalid(href);
  if (isUnicode && typeof url.host === 'string') url.host = toUnicode(url.host);
  if (!keepsQuery) url.query = null;
  if (!keepsCredentials) url.username = url.password = '';
  return standard().serializeURL(url, !keepsFragment);
}

/** @type {(path: string, isWindows: boolean, server?: string) => string} */
function pathToFileURL(path, isWindows, server) {
  const escape = (/** @type {string} */ character) =>
    (isWindows && character === '\\' ? '/' : `%${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`);
  const url = /** @type {UrlRecord} */ (parse('file://'));
  setters[6](url, path.replace(/[\0\t\n\r "#%?[\\\]^|~]/g, escape));
  if (server !== undefined && !parseInto(url, server, 'hostname')) throwInvalid(path, server);
  return publish(url);
}

module.exports = {
  ...domains,
  ...idna,
  ...asNative({
    canParse: (text, base) => resolve(text, base) !== null,
    format,
    getOrigin(text) {
      const url = parse(text);
      return url ? standard().serializeURLOrigin(url) : undefined;
    },
    parse(text, base, throws) {
      const url = resolve(text, base);
      return url ? publish(url) : throws ? throwInvalid(text, base) : undefined;
    },
    pathToFileURL,
    update,
  }),
};
