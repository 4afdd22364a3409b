// zlib, as the pako package has it. Each write is one pool job, which fills at most one buffer.
'use strict';

const { block, charge } = require('../../shared/work');
const { bytesOf, viewOf } = require('../library/bytes');
const { shapeOf } = require('../library/shapes');

const { waive } = binding('work');
const constants = Object.freeze(shapeOf('constants').zlib);
const { DEFLATE, DEFLATERAW, GUNZIP, GZIP, INFLATERAW, UNZIP } = constants;
const { Z_BUF_ERROR, Z_DATA_ERROR, Z_FINISH, Z_NEED_DICT, Z_OK, Z_STREAM_END } = constants;

/** @type {() => any} Its types take only literal flags. */
const pako = () => require('pako');

const codes = { 2: 'Z_NEED_DICT', '-2': 'Z_STREAM_ERROR', '-3': 'Z_DATA_ERROR', '-5': 'Z_BUF_ERROR' };
const gzipMagic = [0x1f, 0x8b];
/** The usual nanoseconds for each byte that goes in, and for each that comes out. */
const byteTimes = { compressing: [5.5, 60], expanding: [8, 3] };
const crcByteNs = 0.3;

/** @typedef {[flush: number, input: any, from: number, size: number, output: any, to: number, room: number]} Write */

class Zlib {
  #mode;
  #compresses;
  /** @type {any} Until it is closed. */
  #stream;
  /** @type {Uint8Array | undefined} */
  #dictionary;
  #status = Z_OK;
  /** How much of gzip's magic number `Unzip` has seen. */
  #magicSize = 0;
  #endsAtFirstMember = false;
  #isWriting = false;
  /** @type {Uint32Array} The room and the input that the last write left. */
  #result = new Uint32Array(2);
  /** @type {Function} */
  #afterWrite = () => {};
  /** @type {(callback: () => void) => () => void} */
  #inContext = require('../system/libuv').captureContext();

  /** @param {number} mode */
  constructor(mode) {
    this.#mode = mode;
    this.#compresses = mode === DEFLATE || mode === GZIP || mode === DEFLATERAW;
    binding('tracking').untracked('making a zlib stream');
  }

  /**
   * @type {(bits: number, level: number, memory: number, strategy: number, result: Uint32Array, afterWrite: Function,
   *   dictionary?: ArrayBufferView, endsAtFirstMember?: boolean) => boolean}
   */
  init(bits, level, memory, strategy, result, afterWrite, dictionary, endsAtFirstMember = false) {
    [this.#result, this.#afterWrite, this.#endsAtFirstMember] = [result, afterWrite, endsAtFirstMember];
    if (dictionary?.byteLength) this.#dictionary = viewOf(dictionary).slice();
    const isRaw = this.#mode === DEFLATERAW || this.#mode === INFLATERAW;
    const format = isRaw ? -bits : bits + ({ [GZIP]: 16, [GUNZIP]: 16, [UNZIP]: 32 }[this.#mode] ?? 0);
    return waive(() => {
      const stream = (this.#stream = new (pako().ZStream)());
      // Node has had Chromium's zlib since 12, which hashes four bytes and not three.
      if (!this.#compresses) this.#status = pako().zlibInflateInit2(stream, format);
      else this.#status = pako().zlibDeflateInit2(stream, level, 8, format, memory, strategy, host.major < 12);
      this.#setDictionary();
      return this.#status === Z_OK;
    });
  }

  /** A stream with a header asks for its dictionary later. */
  #setDictionary() {
    if (!this.#dictionary || this.#mode === GZIP) return;
    if (this.#compresses) pako().zlibDeflateSetDictionary(this.#stream, this.#dictionary);
    else if (this.#mode === INFLATERAW) pako().zlibInflateSetDictionary(this.#stream, this.#dictionary);
  }

  #restart() {
    this.#status = (this.#compresses ? pako().zlibDeflateReset : pako().zlibInflateReset)(this.#stream);
    this.#setDictionary();
  }

  /** @param {number} flush */
  #expand(flush) {
    const stream = this.#stream;
    for (let index = 0; this.#mode === UNZIP && index < stream.avail_in; index++) {
      if (stream.input[stream.next_in + index] !== gzipMagic[this.#magicSize++]) this.#mode = constants.INFLATE;
      else if (this.#magicSize === gzipMagic.length) this.#mode = GUNZIP;
    }
    this.#status = pako().zlibInflate(stream, flush);
    if (this.#status === Z_NEED_DICT && this.#dictionary) {
      const fits = pako().zlibInflateSetDictionary(stream, this.#dictionary) !== Z_DATA_ERROR;
      if (fits) this.#status = pako().zlibInflate(stream, flush);
    }
    // Another member may follow, but zeros are padding.
    const readsOn = this.#mode === GUNZIP && !this.#endsAtFirstMember;
    while (readsOn && this.#status === Z_STREAM_END && stream.avail_in > 0 && stream.input[stream.next_in] !== 0) {
      this.#restart();
      this.#status = pako().zlibInflate(stream, flush);
    }
  }

  /** @type {(...write: Write) => number} It gives the usual milliseconds. */
  #work(flush, input, from, size, output, to, room) {
    const stream = this.#stream;
    if (!stream || this.#isWriting) unsupported('writing to a closed or busy zlib handle', 'write to its stream');
    Object.assign(stream, { input: bytesOf(input ?? ''), next_in: from, avail_in: size });
    Object.assign(stream, { output: viewOf(output), next_out: to, avail_out: room });
    waive(() => (this.#compresses ? (this.#status = pako().zlibDeflate(stream, flush)) : this.#expand(flush)));
    const [inNs, outNs] = this.#compresses ? byteTimes.compressing : byteTimes.expanding;
    return ((size - stream.avail_in) * inNs + (room - stream.avail_out) * outNs) / 1e6;
  }

  /** @type {(stream: any, flush: number) => boolean} Gives the library the result of a write, or its error. */
  #report({ avail_in: left, avail_out: room, msg }, flush) {
    const isUnfinished = this.#status === Z_OK || this.#status === Z_BUF_ERROR;
    if (this.#status === Z_STREAM_END || (isUnfinished && (room === 0 || flush !== Z_FINISH))) {
      this.#result.set([room, left]);
      return true;
    }
    const lack = this.#dictionary ? 'Bad dictionary' : 'Missing dictionary';
    const fault = isUnfinished ? 'unexpected end of file' : this.#status === Z_NEED_DICT ? lack : 'zlib error';
    /** @type {any} */ (this).onerror(msg || fault, this.#status, codes[this.#status] ?? 'Z_OK');
    return false;
  }

  /** @type {(...write: Write) => void} */
  write(...write) {
    const [workMs, stream] = [this.#work(...write), this.#stream];
    const finish = () => {
      this.#isWriting = false;
      if (this.#report(stream, write[0])) this.#afterWrite.call(this);
    };
    this.#isWriting = true;
    require('../system/libuv').submit('zlib', this.#inContext(finish), { workMs });
  }

  /** @type {(...write: Write) => void} */
  writeSync(...write) {
    block(this.#work(...write));
    this.#report(this.#stream, write[0]);
  }

  /** @type {(level: number, strategy: number) => void} The library has flushed the stream. */
  params(level, strategy) {
    if (this.#mode !== DEFLATE && this.#mode !== DEFLATERAW) return;
    // pako cannot change them, so a new stream lends its settings.
    const model = new (pako().ZStream)();
    waive(() => pako().zlibDeflateInit2(model, level | 0, 8, 9, 1, strategy | 0, true));
    for (const key of ['level', 'strategy', 'good_match', 'max_chain_length', 'max_lazy_match', 'nice_match']) {
      this.#stream.state[key] = model.state[key];
    }
  }

  reset() {
    if (this.#isWriting) unsupported('resetting a zlib stream during a write', 'reset it in the callback of flush');
    waive(() => this.#restart());
  }

  close() {
    this.#stream = undefined;
  }
}

/** @type {Int32Array | undefined} */
let crcTable;

/** @type {(data: string | ArrayBufferView, start: number) => number} */
function crc32(data, start) {
  const bytes = bytesOf(data);
  const shift = (/** @type {number} */ value) => (value >>> 1) ^ (value & 1 ? 0xedb88320 : 0);
  charge(bytes.length * crcByteNs);
  return waive(() => {
    const table = (crcTable ??= new Int32Array(256).map((_, byte) => Array(8).fill(0).reduce(shift, byte)));
    return ~bytes.reduce((crc, byte) => (crc >>> 8) ^ table[(crc ^ byte) & 255], ~start) >>> 0;
  });
}

module.exports = { Zlib, crc32 };
