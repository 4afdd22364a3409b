// `process.stdout` and `process.stderr`: pipes that are never full.
'use strict';

const EventEmitter = require('../events');
const { refusePrinting, refusing } = require('./refusing');
const { nextTick } = require('./tick');

const engine = binding('engine');

class StandardStream extends EventEmitter {
  writable = true;
  writableLength = 0;
  writableEnded = false;
  writableNeedDrain = false;
  destroyed = false;
  _isStdio = true;
  /** @type {any} Holds a character that two writes share. */
  #decoder;

  /** @param {1 | 2} fd */
  constructor(fd) {
    super();
    this.fd = fd;
  }

  /**
   * @param {string | Uint8Array} chunk
   * @param {unknown} [encoding]
   * @param {unknown} [callback]
   */
  write(chunk, encoding, callback = encoding) {
    if (typeof chunk !== 'string' && !ArrayBuffer.isView(chunk)) {
      throw require('./errors').invalidArgType('chunk', ['string', 'Buffer', 'TypedArray', 'DataView'], chunk);
    }
    const isText = typeof chunk === 'string' && typeof encoding !== 'string';
    engine.print(isText ? chunk : this.#decode(chunk, encoding), this.fd === 2);
    if (typeof callback === 'function') nextTick(callback, ...(host.major >= 22 ? [null] : []));
    return true;
  }

  /**
   * @param {string | Uint8Array} chunk
   * @param {any} encoding
   */
  #decode(chunk, encoding) {
    this.#decoder ??= new (require('../string_decoder').StringDecoder)('utf8');
    return this.#decoder.write(require('./bytes').bytesOf(chunk, 'chunk', encoding));
  }
}

Object.assign(StandardStream.prototype, refusing('process.stdout', 'cork destroy end setDefaultEncoding uncork'));

refusePrinting(StandardStream.prototype);

const streams = { stdout: new StandardStream(1), stderr: new StandardStream(2) };
const plainWrite = StandardStream.prototype.write;

/**
 * What takes the console's text if the program has put a `write` on a stream, as tests do.
 * @param {boolean} isProblem
 */
function sinkOf(isProblem) {
  const stream = isProblem ? streams.stderr : streams.stdout;
  return stream.write === plainWrite ? undefined : (/** @type {string} */ text) => void stream.write(text, () => {});
}

function handOut() {
  require('../../shared/console').state.sinkOf = sinkOf;
  return streams;
}

module.exports = { handOut };
