// A request as a server sees it, or a response as a client does.
'use strict';

const { wordsOf } = require('../../../shared/words');
const { Readable, finished } = require('../../stream');
const { nextTick } = require('../tick');
const { methods } = require('./parser');

/** Of these, a second value is dropped. */
const singleHeaders = new Set(wordsOf(`age authorization content-length content-type etag expires from host
  if-modified-since if-unmodified-since last-modified location max-forwards proxy-authorization referer retry-after
  server user-agent`));

/** @param {string[]} raw Names and values in turn. */
function headersOf(raw) {
  /** @type {Record<string, any>} */
  const headers = {};
  for (let index = 0; index < raw.length; index += 2) {
    const [name, value] = [raw[index].toLowerCase(), raw[index + 1]];
    if (name === 'set-cookie') (headers[name] ??= []).push(value);
    else if (!Object.hasOwn(headers, name)) headers[name] = value;
    else if (!singleHeaders.has(name)) headers[name] += (name === 'cookie' ? '; ' : ', ') + value;
  }
  return headers;
}

/** @param {string} message */
const connectionReset = (message) => Object.assign(new Error(message), { code: 'ECONNRESET' });

/**
 * Calls back once a socket has closed, with the error that it had.
 * @param {any} socket
 * @param {(error: unknown) => void} done
 */
function whenClosed(socket, done) {
  finished(socket, (/** @type {any} */ error) => done(error?.code === 'ERR_STREAM_PREMATURE_CLOSE' ? null : error));
}

class IncomingMessage extends Readable {
  complete = false;
  aborted = false;
  trailers = {};
  #isWanted = false;
  #isDropped = false;

  /**
   * @param {any} socket
   * @param {import('./parser').Head} head
   */
  constructor(socket, head) {
    super({ highWaterMark: socket?.readableHighWaterMark });
    if (!head) unsupported('constructing an http.IncomingMessage');
    this._readableState.readingMore = true; // Nothing is read ahead until somebody reads.
    this.socket = socket;
    this.httpVersionMajor = head.versionMajor;
    this.httpVersionMinor = head.versionMinor;
    this.httpVersion = `${head.versionMajor}.${head.versionMinor}`;
    this.rawHeaders = head.headers;
    this.headers = headersOf(head.headers);
    this.url = head.url ?? '';
    this.method = methods[head.method ?? -1] ?? null;
    this.statusCode = head.statusCode ?? null;
    this.statusMessage = head.statusMessage ?? null;
  }

  get connection() {
    return this.socket;
  }

  get signal() {
    return host.major >= 24 ? unsupported('message.signal') : undefined;
  }

  /**
   * @param {number} delay
   * @param {() => void} [callback]
   */
  setTimeout(delay, callback) {
    if (callback) this.on('timeout', callback);
    this.socket.setTimeout(delay);
    return this;
  }

  _read() {
    if (!this.#isWanted) this._readableState.readingMore = false;
    this.#isWanted = true;
    if (this.socket?.readable) this.socket.resume();
  }

  /**
   * @param {unknown} error
   * @param {(error?: unknown) => void} done
   */
  _destroy(error, done) {
    const report = (/** @type {unknown} */ cause) => nextTick(() => done(this.listenerCount('error') ? cause : null));
    if (!this.readableEnded || !this.complete) {
      this.aborted = true;
      this.emit('aborted');
    }
    if (this.aborted && this.socket?.destroyed === false) {
      whenClosed(this.socket.destroy(error), (failure) => report(failure ?? error));
    } else if (host.major >= 26 && !error && !this.aborted) {
      done();
    } else {
      report(error);
    }
  }

  /**
   * Hands a message a piece of its body, or its end.
   * @param {IncomingMessage} message
   * @param {any} socket
   * @param {Uint8Array} [body]
   */
  static feed(message, socket, body) {
    if (body) {
      if (!message.#isDropped && !message.push(body)) socket.pause();
      return;
    }
    message.complete = true;
    message.push(null);
    if (socket.readable) socket.resume();
  }

  /**
   * Throws the rest of the body away.
   * @param {IncomingMessage} message
   */
  static drop(message, evenIfWanted = true) {
    if (message.#isDropped || (!evenIfWanted && (message.#isWanted || message._readableState.resumeScheduled))) return;
    message.#isDropped = true;
    message.removeAllListeners('data');
    if (host.major >= 26 && message.complete && !message.destroyed && message.readableLength === 0) message.read(0);
    else message.resume();
  }
}

module.exports = { IncomingMessage, connectionReset, whenClosed };
