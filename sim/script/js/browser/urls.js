// What the page's server has: the program's folder, at the root of its origin.
'use strict';

const { Origin, origin } = require('./constants');
const { refuse } = require('./interfaces');

const files = binding('files');

const entry = files.entry();
const folder = entry.slice(0, entry.lastIndexOf('/'));
const pageUrl = origin + entry.slice(folder.length);

/** `href` is the page's own URL, and `base` the `href` of its first <base>. */
const address = { href: pageUrl, base: /** @type {string | null} */ (null) };

/** URLs that the parser would leave as they are. Loading that takes longer than most programs do. */
const plainUrl =
  /^(https?:\/\/[a-z][a-z.-]*(?=\/))?(\/?(?:[\w~-][\w.~-]*(?:\/|(?=[?#]|$)))*)(\?[\w=&.~%+-]*)?(#[\w/.~=&?%+-]*)?$/;

/**
 * Undefined if it is not valid.
 * @param {string} url
 * @param {string} [base]
 * @returns {string | undefined}
 */
function absoluteUrl(url, base = baseUrl()) {
  return binding('work').waive(() => {
    const [isPlain, site, path, query = '', fragment = ''] = plainUrl.exec(url) ?? [];
    if (isPlain === undefined) return require('whatwg-url').URL.parse(url, base)?.href;
    const [, baseSite, basePath, baseQuery] = /** @type {string[]} */ (/^(.*?\/\/[^/]*)([^?#]*)([^#]*)/.exec(base));
    if (path === '') return baseSite + basePath + (query || baseQuery) + fragment;
    return (site ?? baseSite) + (path.startsWith('/') ? '' : basePath.replace(/[^/]*$/, '')) + path + query + fragment;
  });
}

/** @returns {string} */
const baseUrl = () => (address.base && absoluteUrl(address.base, address.href)) || address.href;

const mediaTypes = {
  css: 'text/css', gif: 'image/gif', html: 'text/html', jpg: 'image/jpeg', js: 'text/javascript',
  json: 'application/json', mjs: 'text/javascript', png: 'image/png', svg: 'image/svg+xml', txt: 'text/plain',
};

/** @param {string} text */
const unescaped = (text) =>
  text.replace(/(?:%[\da-f]{2})+/gi, (run) =>
    binding('engine').decodeUtf8(Uint8Array.from(run.slice(1).split('%'), (byte) => parseInt(byte, 16))),
  );

/**
 * The file that a URL names, which need not exist. Undefined for another origin.
 * @param {string} url
 * @param {string} [referrer] A file. For the program's own, the page's base URL counts.
 * @returns {string | undefined}
 */
function fileAt(url, referrer = entry) {
  if (referrer !== entry || (address.base === null && address.href === pageUrl)) return fileFrom(url, referrer);
  const own = fileFrom(address.href, entry);
  const base = own && fileFrom(address.base ?? '', own);
  return base === undefined && !url.startsWith(`${origin}/`) ? undefined : fileFrom(url, base ?? entry);
}

/** @type {(url: string, referrer: string) => string | undefined} */
function fileFrom(url, referrer) {
  const path = url.replace(/[?#].*/s, '').replace(/^http:\/\/localhost(?=\/)/, '');
  if (/^(?:[a-z][a-z\d+.-]*:|\/\/)/i.test(path)) return undefined;
  if (path === '') return referrer;
  const parts = path.startsWith('/') ? folder.split('/') : referrer.split('/').slice(0, -1);
  for (const part of unescaped(path).split('/')) {
    if (part === '..') parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  return parts.join('/') + (/(?:^|\/)\.{0,2}$/.test(path) ? '/' : '');
}

/** @param {string} file */
const urlOfFile = (file) => origin + (file.startsWith(`${folder}/`) ? file.slice(folder.length) : file);

/**
 * @typedef {object} Resource
 * @property {number} origin
 * @property {ArrayBuffer | undefined} bytes Undefined if there is no such resource.
 * @property {string} type
 * @property {string} [file]
 */

/** @type {Map<string, Resource>} */
const objectUrls = new Map();

const isObjectUrl = (/** @type {string} */ url) => url.startsWith('blob:');

/** Whether it is neither the server's nor the page's own. */
const isForeign = (/** @type {string} */ url) => !/^\s*(?:data|blob):/i.test(url) && fileAt(url) === undefined;

/**
 * @param {string} url
 * @returns {Resource}
 */
function resourceAt(url) {
  const data = /^data:([^,]*?)(;base64)?,([^#]*)/is.exec(url.trim());
  if (data) {
    const [, type, isBase64, text] = data;
    const bytes = isBase64
      ? Uint8Array.from(require('./base64').atob(unescaped(text)), (/** @type {string} */ byte) =>
          byte.charCodeAt(0),
        ).buffer
      : binding('engine').encodeUtf8(unescaped(text));
    return { origin: Origin.dataUrl, bytes, type: type || 'text/plain' };
  }
  if (isObjectUrl(url)) return objectUrls.get(url) ?? { origin: Origin.network, bytes: undefined, type: '' };
  const file = fileAt(url);
  const bytes = file === undefined ? undefined : files.read(file.replace(/\/$/, ''));
  const type = mediaTypes[file?.slice(file.lastIndexOf('.') + 1) ?? ''] ?? 'application/octet-stream';
  return { origin: Origin.network, bytes, type, file };
}

/**
 * What the `src` of an element names.
 * @param {string} url
 * @param {string} noun For a refusal.
 * @returns {Resource}
 */
function subresourceAt(url, noun) {
  if (isForeign(url)) refuse(`${noun} from another origin (${url})`);
  return url === '' ? { origin: Origin.dataUrl, bytes: undefined, type: '' } : resourceAt(url);
}

/** @param {ArrayBuffer} bytes */
function textOf(bytes) {
  const text = binding('engine').decodeUtf8(bytes);
  return text.startsWith('\uFEFF') ? text.slice(1) : text;
}

module.exports = {
  absoluteUrl, address, baseUrl, fileAt, isForeign, isObjectUrl, objectUrls, pageUrl, resourceAt, subresourceAt, textOf,
  urlOfFile,
};
