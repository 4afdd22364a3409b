// What the page's server has: the program's folder, at the root of its origin.
'use strict';

const { Origin } = require('./constants');
const { origin } = require('./global_scope');

const files = binding('files');

const entry = files.entry();
const folder = entry.slice(0, entry.lastIndexOf('/'));
const pageUrl = origin + entry.slice(folder.length);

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
 * @param {string} [referrer] A file.
 */
function fileAt(url, referrer = entry) {
  const path = url.replace(/[?#].*/s, '').replace(/^http:\/\/localhost(?=\/)/, '');
  if (/^(?:[a-z][a-z\d+.-]*:|\/\/)/i.test(path)) return undefined;
  if (path === '') return referrer;
  const parts = path.startsWith('/') ? folder.split('/') : referrer.split('/').slice(0, -1);
  for (const part of unescaped(path).split('/')) {
    if (part === '..') parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  return parts.join('/');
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
let objectUrlCount = 0;

const isObjectUrl = (/** @type {string} */ url) => url.startsWith('blob:');

/** Whether it is neither the server's nor the page's own. */
const isForeign = (/** @type {string} */ url) => !/^\s*(?:data|blob):/i.test(url) && fileAt(url) === undefined;

/** @param {any} blob */
function createObjectURL(blob) {
  const { Blob, bytesOf } = require('./body');
  if (!(blob instanceof Blob)) throw new TypeError("Failed to execute 'createObjectURL': parameter 1 is not a Blob.");
  const url = `blob:${origin}/00000000-0000-4000-8000-${`${++objectUrlCount}`.padStart(12, '0')}`;
  // A browser keeps blobs in another process.
  objectUrls.set(url, { origin: Origin.network, bytes: bytesOf(blob), type: blob.type });
  return url;
}

const revokeObjectURL = (/** @type {string} */ url) => void objectUrls.delete(`${url}`);

/**
 * @param {string} url
 * @returns {Resource}
 */
function resourceAt(url) {
  const data = /^data:([^,]*?)(;base64)?,([^#]*)/is.exec(url.trim());
  if (data) {
    const [, type, isBase64, text] = data;
    const bytes = isBase64
      ? Uint8Array.from(require('../shared/base64').atob(unescaped(text)), (/** @type {string} */ byte) =>
          byte.charCodeAt(0),
        ).buffer
      : binding('engine').encodeUtf8(unescaped(text));
    return { origin: Origin.dataUrl, bytes, type: type || 'text/plain' };
  }
  if (isObjectUrl(url)) return objectUrls.get(url) ?? { origin: Origin.network, bytes: undefined, type: '' };
  const file = fileAt(url);
  const bytes = file === undefined ? undefined : files.read(file);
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
  if (isForeign(url)) unsupported(`${noun} from another origin (${url})`);
  return url === '' ? { origin: Origin.dataUrl, bytes: undefined, type: '' } : resourceAt(url);
}

/** @param {ArrayBuffer} bytes */
const textOf = (bytes) =>
  binding('engine')
    .decodeUtf8(bytes)
    .replace(/^\uFEFF/, '');

module.exports = {
  createObjectURL, fileAt, isForeign, isObjectUrl, origin, pageUrl, resourceAt, revokeObjectURL, subresourceAt, textOf,
  urlOfFile,
};
