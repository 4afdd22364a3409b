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
    engine.print(typeof chunk === 'string' ? chunk : engine.decodeUtf8(chunk), this.fd === 2);
    if (typeof callback === 'function') nextTick(callback, ...(host.major >= 22 ? [null] : []));
    return true;
  }
}
Object.assign(StandardStream.prototype, refusing('process.stdout', 'cork destroy end setDefaultEncoding uncork'));

refusePrinting(StandardStream.prototype);

const streams = { stdout: new StandardStream(1), stderr: new StandardStream(2) };
const plainWrite = StandardStream.prototype.write;

/**
 * Gives the console's text to a `write` that the program has put on a stream, as tests do. False if there is none.
 * @param {string} text
 * @param {boolean} isProblem
 */
function divert(text, isProblem) {
  const stream = isProblem ? streams.stderr : streams.stdout;
  if (stream.write === plainWrite) return false;
  stream.write(text, () => {});
  return true;
}

function handOut() {
  require('../../shared/console').state.divert = divert;
  return streams;
}

module.exports = { handOut };
