// Deflate and gzip. A stream takes one pool job for each chunk and each full output buffer, and one more to end.
'use strict';

if (host.major < 12) unsupported('zlib on Node 10');

const { block } = require('../shared/work');
const { Buffer } = require('./buffer');
const { bytesOf } = require('./internal/bytes');
const { Compressor, formatNames } = require('./internal/compressor');
const { refusing } = require('./internal/refusing');
const { submit } = require('./internal/system');
const { validateFunction } = require('./internal/validate');
const { Transform, finished } = require('./stream');

/** @typedef {(error?: unknown) => void} Done */

const constants = { Z_NO_FLUSH: 0, Z_FINISH: 4, Z_NO_COMPRESSION: 0, Z_BEST_SPEED: 1, Z_BEST_COMPRESSION: 9,
  Z_DEFAULT_COMPRESSION: -1 };
const bytesPerMs = 50_000;

class Zlib extends Transform {
  bytesWritten = 0;
  #compressor;
  /** @type {(() => void) | undefined} The next job, while it waits for a reader. */
  #waiting;

  /**
   * @param {string} format
   * @param {object} [options]
   */
  constructor(format, options) {
    super(options);
    this.#compressor = new Compressor(format, options);
  }

  /**
   * @param {Uint8Array} chunk
   * @param {string} _encoding
   * @param {Done} done
   */
  _transform(chunk, _encoding, done) {
    const isLast = this.writableEnded && this.writableLength === chunk.length;
    this.bytesWritten += chunk.length;
    this.#compressor.give(chunk);
    this.#submit(isLast ? constants.Z_FINISH : constants.Z_NO_FLUSH, chunk.length, done);
  }

  /**
   * @param {number} flush
   * @param {number} size
   * @param {Done} done
   */
  #submit(flush, size, done) {
    const finish = () => {
      if (this.destroyed) return done();
      const { output, hasMore, error } = this.#compressor.step(flush);
      if (error) return this.destroy(error);
      const hasRoom = output.length === 0 || this.push(output);
      if (!hasMore || this.destroyed) return done();
      this.#waiting = () => this.#submit(flush, 0, done);
      return hasRoom && this.#resume();
    };
    submit('zlib', finish, { workMs: size / bytesPerMs });
  }

  #resume() {
    const next = this.#waiting;
    this.#waiting = undefined;
    next?.();
  }

  /** @param {number} size */
  _read(size) {
    this.#resume();
    super._read(size);
  }

  /** @param {Done} done */
  _flush(done) {
    this._transform(Buffer.alloc(0), '', done);
  }

  /** @param {Done} done With a `_final` of its own, a Transform flushes after `finish` and not before. */
  _final(done) {
    done();
  }

  /** @param {Done} [done] */
  close(done) {
    if (done) finished(this, done);
    this.destroy();
  }
}

Object.assign(Zlib.prototype, refusing('zlib', 'flush params reset'));

/**
 * @param {string} format
 * @param {unknown} input
 * @param {object} [options]
 */
function convertNow(format, input, options) {
  const compressor = new Compressor(format, options);
  const bytes = bytesOf(input, 'buffer');
  const pieces = [];
  compressor.give(bytes);
  for (;;) {
    const { output, hasMore, error, usualMs } = compressor.step(constants.Z_FINISH);
    block(usualMs);
    if (error) throw error;
    pieces.push(output);
    if (!hasMore) return Buffer.concat(pieces);
  }
}

/**
 * @param {string} format
 * @param {unknown} input
 * @param {any} options
 * @param {any} [callback]
 */
function convertOnPool(format, input, options, callback = options) {
  validateFunction(callback, 'callback');
  const stream = new Zlib(format, options === callback ? undefined : options);
  /** @type {Uint8Array[]} */
  const pieces = [];
  stream.on('data', (/** @type {Uint8Array} */ piece) => pieces.push(piece)).on('error', callback);
  stream.on('end', () => {
    stream.close();
    callback(null, Buffer.concat(pieces));
  });
  stream.end(bytesOf(input, 'buffer'));
}

const unmodelled = 'brotliCompress brotliDecompress zstdCompress zstdDecompress';
module.exports = {
  constants,
  ...refusing('zlib', `${unmodelled} ${unmodelled.replace(/\w+/g, '$&Sync')} ${formatNames.join(' ')} crc32
    createBrotliCompress createBrotliDecompress createZstdCompress createZstdDecompress`),
};
for (const format of formatNames) {
  const verb = format[0].toLowerCase() + format.slice(1);
  module.exports[`create${format}`] = (/** @type {object} */ options) => new Zlib(format, options);
  module.exports[verb] = convertOnPool.bind(undefined, format);
  module.exports[`${verb}Sync`] = convertNow.bind(undefined, format);
}
