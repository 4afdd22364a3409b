'use strict';

const { URL, URLSearchParams } = require('../shared/url');
const { nodeError } = require('./internal/errors');
const { refusing } = require('./internal/refusing');

/** @param {string | { href: string }} location */
function fileURLToPath(location) {
  const { protocol, pathname } = new URL(location);
  if (protocol !== 'file:') throw nodeError(TypeError, 'ERR_INVALID_URL_SCHEME', 'The URL must be of scheme file');
  return decodeURIComponent(pathname);
}

/** @param {string} path */
function pathToFileURL(path) {
  const absolute = require('./path').resolve(path) + (/.\/$/.test(path) ? '/' : '');
  return new URL(`file://${absolute.replace(/[%?#\\\t\n\r]/g, encodeURIComponent)}`);
}

const warnOfParse = require('./util').deprecate(
  () => {},
  '`url.parse()` behavior is not standardized and prone to errors that have security implications. Use the WHATWG ' +
    'URL API instead. CVEs are not issued for `url.parse()` vulnerabilities.',
  'DEP0169',
);

/**
 * The older parser, for what servers give it: a path, or a whole address that needs no tidying.
 * @param {string} text
 */
function parse(text, parsesQuery = false) {
  if (host.major >= 24) warnOfParse();
  const parts = /^(?:([a-z]+:)\/\/(([a-z\d.-]+)(?::(\d+))?))?(\/[^?#\s\\]*)?(\?[^#\s]*)?(#\S*)?$/.exec(text);
  if (parts === null) return unsupported(`url.parse of ${JSON.stringify(text)}`);
  const [, protocol = null, address = null, hostname = null, port = null, given, search = null, hash = null] = parts;
  const pathname = given ?? (protocol && '/');
  const path = `${pathname ?? ''}${search ?? ''}` || null;
  const query = parsesQuery ? require('./querystring').parse(search?.slice(1)) : search?.slice(1) ?? null;
  const href = `${protocol ? `${protocol}//${address}` : ''}${path ?? ''}${hash ?? ''}`;
  const slashes = protocol && true;
  const fields = { protocol, slashes, auth: null, host: address, port, hostname, hash, search, query, pathname };
  return Object.assign(new (class Url {})(), fields, { path, href });
}

module.exports = {
  URL,
  URLSearchParams,
  fileURLToPath,
  pathToFileURL,
  parse,
  ...refusing('url', 'Url URLPattern domainToASCII domainToUnicode format resolve urlToHttpOptions'),
};
