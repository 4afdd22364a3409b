// The bytes of a message that is being sent: its framing, and its way to a socket that it may not have yet.
'use strict';

const { Buffer } = require('../../buffer');
const { nodeError } = require('../errors');
const { nextTick } = require('../tick');
const { headerLines } = require('./headers');

/** @typedef {(error?: unknown) => void} Done */
/** @typedef {{ bytes: Uint8Array, done?: Done }} Write */

const latin1 = (/** @type {string} */ text) => Buffer.from(text, 'latin1');
const nothing = latin1('');
const destroyedError = () => nodeError(Error, 'ERR_STREAM_DESTROYED', 'Cannot call write after a stream was destroyed');

class Wire {
  /** @type {any} */
  socket = null;
  /** False for the answer to HEAD, and for some statuses. */
  hasBody = true;
  /** Whether a body of unknown length is sent in chunks. */
  mayChunk = true;
  isChunked = false;
  /** The connection ends after this message. */
  isLast = false;
  /** @type {number | undefined} The body's length, if `end` gave all of it. */
  knownLength;
  /** @type {Uint8Array | undefined} Until it goes out. */
  #head;
  /** @type {Write[]} What waits for a socket. */
  #waiting = [];
  /** @type {Write[] | undefined} From Node 26, the writes of one tick make one chunk. */
  #batch;
  /** The bytes that wait, or are in the batch. */
  #ownLength = 0;

  /**
   * Fixes the head, with the headers that Node adds.
   * @param {InstanceType<typeof import('./headers').WithHeaders> & { shouldKeepAlive: boolean }} message
   * @param {string} firstLine
   * @param {{ date?: string, keepAliveSeconds?: number, isRequest?: boolean }} extras
   */
  setHead(message, firstLine, { date, keepAliveSeconds, isRequest }) {
    if (message.hasHeader('expect') || message.hasHeader('trailer')) unsupported('the headers Expect and Trailer');
    const lines = [firstLine, ...headerLines(message)];
    const hasLength = message.hasHeader('content-length');
    if (date && !message.hasHeader('date')) lines.push(`Date: ${date}`);
    if (message.hasHeader('connection')) {
      if (/\bclose\b/i.test(message.getHeader('connection'))) this.isLast = true;
      else message.shouldKeepAlive = true;
    } else if (message.shouldKeepAlive && (hasLength || this.mayChunk || isRequest)) {
      lines.push('Connection: keep-alive');
      if (keepAliveSeconds !== undefined && !message.hasHeader('keep-alive')) {
        lines.push(`Keep-Alive: timeout=${keepAliveSeconds}`);
      }
    } else {
      this.isLast = true;
      lines.push('Connection: close');
    }
    this.isChunked = /\bchunked\b/i.test(message.getHeader('transfer-encoding'));
    if (!hasLength && !message.hasHeader('transfer-encoding') && this.hasBody) {
      this.isChunked = this.mayChunk && this.knownLength === undefined;
      if (!this.mayChunk) this.isLast = true;
      else lines.push(this.isChunked ? 'Transfer-Encoding: chunked' : `Content-Length: ${this.knownLength}`);
    }
    this.#head = latin1(`${lines.join('\r\n')}\r\n\r\n`);
    message.headersSent = true;
  }

  get hasWaiting() {
    return this.#waiting.length > 0;
  }

  /** The bytes that have not reached the system. */
  get length() {
    return this.#ownLength + (this.socket?.writableLength ?? 0);
  }

  /**
   * Sends bytes as they are, after the head if that has not gone yet. False if the socket is gone.
   * @param {Uint8Array} given
   * @param {Done} [done]
   */
  send(given = nothing, done = undefined) {
    const bytes = this.#head ? Buffer.concat([this.#head, given]) : given;
    this.#head = undefined;
    if (this.socket?.destroyed) return false;
    if (this.socket?.writable) this.socket.write(bytes, done);
    else this.#keep(this.#waiting, { bytes, done });
    return true;
  }

  /**
   * Sends a piece of the body. The socket stays corked until the next tick.
   * @param {Uint8Array} bytes
   * @param {Done} done
   */
  sendBody(bytes, done) {
    const { socket } = this;
    if (socket && !socket.writableCorked) {
      socket.cork();
      if (host.major >= 26 && this.isChunked) this.#batch = [];
      nextTick(() => {
        this.#sendBatch();
        socket.uncork();
      });
    }
    if (!this.#batch) return this.send(this.#framed(bytes), done);
    this.#keep(this.#batch, { bytes, done });
    return true;
  }

  /**
   * @param {Write[]} list
   * @param {Write} write
   */
  #keep(list, write) {
    list.push(write);
    this.#ownLength += write.bytes.length;
  }

  /** @param {Uint8Array} bytes */
  #framed(bytes) {
    if (!this.isChunked || bytes.length === 0) return bytes;
    return Buffer.concat([latin1(`${bytes.length.toString(16)}\r\n`), bytes, latin1('\r\n')]);
  }

  /** @param {unknown} error */
  dropBatch(error) {
    for (const { done } of this.#batch ?? []) if (done) nextTick(done, error ?? destroyedError());
    this.#batch = undefined;
    this.#ownLength = 0;
  }

  #sendBatch() {
    if (this.socket?.destroyed) this.dropBatch(this.socket.errored);
    const batch = this.#batch;
    this.#batch = undefined;
    if (!batch) return;
    this.#ownLength = 0;
    const all = Buffer.concat(batch.map(({ bytes }) => bytes));
    this.send(this.#framed(all), (error) => batch.forEach(({ done }) => done?.(error)));
  }

  /**
   * Sends the last piece of the body, and all that is corked.
   * @param {Uint8Array | undefined} bytes
   * @param {Done} done
   */
  finish(bytes, done) {
    const sendsBytes = bytes && this.hasBody;
    if (bytes && !this.hasBody) nextTick(() => {});
    if (sendsBytes && this.#batch) this.#keep(this.#batch, { bytes });
    const rest = sendsBytes && !this.#batch ? this.#framed(bytes) : nothing;
    this.#sendBatch();
    if (this.hasBody && this.isChunked) this.send(Buffer.concat([rest, latin1('0\r\n\r\n')]), done);
    else if (this.#head || this.length > 0 || bytes) this.send(rest, done);
    else nextTick(done);
    while (this.socket?.writableCorked) this.socket.uncork();
  }

  /** Sends what waited for the socket. */
  flush() {
    if (!this.hasWaiting) return;
    this.#ownLength = 0;
    this.socket.cork();
    for (const { bytes, done } of this.#waiting.splice(0)) this.socket.write(bytes, done);
    this.socket.uncork();
  }
}

module.exports = { Wire, destroyedError };
