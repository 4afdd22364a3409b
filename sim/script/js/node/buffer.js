// @globals Buffer
// The `buffer` package, with the engine's UTF-8, the `base64url` encoding and Node's way of printing.
'use strict';

const { Buffer, kMaxLength } = /** @type {any} */ (require('buffer'));
const { transcode } = require('../shared/work');
const { refusing } = require('./internal/refusing');

const { decodeUtf8, encodeUtf8 } = binding('engine');
const { from, isEncoding } = Buffer;
const { toString } = Buffer.prototype;

const isUtf8 = (/** @type {unknown} */ encoding) => encoding === undefined || /^utf-?8$/i.test(`${encoding}`);
const isBase64Url = (/** @type {unknown} */ encoding) => host.major >= 14 && encoding === 'base64url';

Buffer.isEncoding = (/** @type {unknown} */ encoding) => isBase64Url(encoding) || isEncoding(encoding);

Buffer.from = (/** @type {any} */ value, /** @type {any} */ encoding, /** @type {any} */ length) => {
  if (typeof value === 'string' && isUtf8(encoding)) return from(encodeUtf8(value));
  if (value instanceof Uint8Array) return from(new Uint8Array(value).buffer); // The package copies byte by byte.
  if (typeof value !== 'string' && (typeof value !== 'object' || value === null)) {
    const expected = ['string', 'Buffer', 'ArrayBuffer', 'Array', 'Array-like Object'];
    throw require('./internal/errors').invalidArgType('first argument', expected, value);
  }
  if (typeof value !== 'string') return from(value, encoding, length);
  return transcode(value.length, () => from(value, isBase64Url(encoding) ? 'base64' : encoding));
};

/**
 * @this {Uint8Array}
 * @param {string} [encoding]
 */
Buffer.prototype.toString = function (encoding, start = 0, end = this.length) {
  if (isUtf8(encoding)) return decodeUtf8(this.subarray(Math.max(start, 0), Math.max(end, 0)));
  return transcode(Math.min(end, this.length) - start, () => {
    if (!isBase64Url(encoding)) return toString.call(this, encoding, start, end);
    return toString.call(this, 'base64', start, end).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  });
};

Buffer.prototype[Symbol.for('nodejs.util.inspect.custom')] = function () {
  const left = this.length - 50;
  const count = host.major < 12 ? '' : `${left} more byte${left > 1 ? 's' : ''}`;
  return `<Buffer ${this.toString('hex', 0, 50).replace(/..(?!$)/g, '$& ')}${left > 0 ? ` ... ${count}` : ''}>`;
};

Object.assign(Buffer, refusing('Buffer', 'copyBytesFrom'));
for (const name of ['readBigUint64BE', 'readBigUint64LE', 'writeBigUint64BE', 'writeBigUint64LE']) {
  Buffer.prototype[name] = Buffer.prototype[name.replace('Uint', 'UInt')];
}

const kStringMaxLength = host.major < 12 ? 2 ** 30 - 25 : 2 ** 29 - 24;

module.exports = {
  Buffer,
  kMaxLength,
  kStringMaxLength,
  constants: { MAX_LENGTH: kMaxLength, MAX_STRING_LENGTH: kStringMaxLength },
  atob: (/** @type {unknown} */ data) => require('../shared/base64').atob(data),
  btoa: (/** @type {unknown} */ data) => require('../shared/base64').btoa(data),
  ...refusing('buffer', 'Blob File isAscii isUtf8 transcode'),
};
