// One run of zlib, whose output fills buffers of a fixed size. Each step is what one pool job of Node's does.
'use strict';

const pako = require('pako');
const { Buffer } = require('../buffer');
const { refuseOptions } = require('./refusing');

/** Each format as zlib's number of window bits, and whether it compresses. */
const formats = {
  Deflate: [15, true], Gzip: [31, true], DeflateRaw: [-15, true],
  Inflate: [15, false], Gunzip: [31, false], InflateRaw: [-15, false], Unzip: [47, false],
};
const errorCodes = { 2: 'Z_NEED_DICT', '-2': 'Z_STREAM_ERROR', '-3': 'Z_DATA_ERROR', '-5': 'Z_BUF_ERROR' };

/** The usual nanoseconds for each byte that goes in, and for each that comes out. */
const byteTimes = { compressing: [5.5, 60], expanding: [8, 3] };

class Compressor {
  #stream = new pako.ZStream();
  #run;
  #chunkSize;
  #byteTimes;

  /**
   * @param {string} format
   * @param {Record<string, any>} [options]
   */
  constructor(format, options) {
    refuseOptions('zlib', options, 'dictionary finishFlush flush info maxOutputLength windowBits');
    const { level = -1, memLevel = 8, strategy = 0, chunkSize = 16 * 1024 } = options ?? {};
    const [windowBits, compresses] = formats[format];
    this.#run = compresses ? pako.zlibDeflate : pako.zlibInflate;
    this.#chunkSize = chunkSize;
    this.#byteTimes = compresses ? byteTimes.compressing : byteTimes.expanding;
    if (compresses) pako.zlibDeflateInit2(this.#stream, level, 8, windowBits, memLevel, strategy, false);
    else pako.zlibInflateInit2(this.#stream, windowBits);
  }

  /** @param {Uint8Array} input */
  give(input) {
    Object.assign(this.#stream, { input, next_in: 0, avail_in: input.length });
  }

  /**
   * @param {any} flush One of zlib's constants.
   * @returns {{ output: Uint8Array, hasMore: boolean, usualMs: number, error?: Error }}
   */
  step(flush) {
    const stream = this.#stream;
    if (stream.avail_out === 0) {
      Object.assign(stream, { output: new Uint8Array(this.#chunkSize), next_out: 0, avail_out: this.#chunkSize });
    }
    const { next_out: start, avail_in: given } = stream;
    const status = binding('work').waive(() => this.#run(stream, flush));
    const output = Buffer.from(stream.output.buffer, start, stream.next_out - start);
    const hasMore = stream.avail_out === 0;
    const usualMs = ((given - stream.avail_in) * this.#byteTimes[0] + output.length * this.#byteTimes[1]) / 1e6;
    if (status === pako.Z_STREAM_END && stream.avail_in > 0) unsupported('bytes after the end of compressed data');
    const isFine = status === pako.Z_OK || status === pako.Z_BUF_ERROR;
    if (status === pako.Z_STREAM_END || (isFine && (hasMore || flush !== pako.Z_FINISH))) {
      return { output, hasMore, usualMs };
    }
    const errno = isFine ? pako.Z_BUF_ERROR : status;
    const error = Object.assign(new Error(stream.msg || 'unexpected end of file'), { errno, code: errorCodes[errno] });
    return { output, hasMore: false, usualMs, error };
  }
}

module.exports = { Compressor, formatNames: Object.keys(formats) };
