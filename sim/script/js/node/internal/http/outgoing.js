// What a client's request and a server's response share. It is no Writable, though it looks like one.
'use strict';

const { Buffer } = require('../../buffer');
const { getDefaultHighWaterMark } = require('../../stream');
const { invalidArgType, nodeError } = require('../errors');
const { refusing } = require('../refusing');
const { nextTick } = require('../tick');
const { WithHeaders } = require('./headers');
const { Wire, destroyedError } = require('./wire');

/** @typedef {(error?: unknown) => void} Done */

const wire = Symbol('wire');
/** Sockets that have failed, whose messages never finish. */
const failedSockets = new WeakSet();

/**
 * @param {unknown} chunk
 * @param {unknown} encoding
 */
function bytesOf(chunk, encoding) {
  if (typeof chunk === 'string' || chunk instanceof Uint8Array) {
    return Buffer.from(chunk, typeof encoding === 'string' ? encoding : undefined);
  }
  throw invalidArgType('chunk', ['string', 'Buffer', 'Uint8Array'], chunk);
}

class OutgoingMessage extends WithHeaders {
  writable = true;
  destroyed = false;
  finished = false;
  shouldKeepAlive = true;
  /** @type {unknown} */
  errored = null;
  // `stream.finished` knows a message by these.
  _closed = false;
  _defaultKeepAlive = true;
  _removedConnection = false;
  _removedContLen = false;
  [wire] = new Wire();
  #needsDrain = false;
  #hasFlushed = false;

  get socket() {
    return this[wire].socket;
  }

  get connection() {
    return this.socket;
  }

  get closed() {
    return this._closed;
  }

  get writableEnded() {
    return this.finished;
  }

  get writableFinished() {
    return host.major >= 26 ? this.#hasFlushed : this.finished && this.writableLength === 0;
  }

  get writableLength() {
    return this[wire].length;
  }

  get writableHighWaterMark() {
    return this.socket?.writableHighWaterMark ?? getDefaultHighWaterMark(false);
  }

  get writableNeedDrain() {
    return !this.destroyed && !this.finished && this.#needsDrain;
  }

  /** Fixes the head, unless the program has. */
  _implicitHeader() {
    unsupported('constructing an http.OutgoingMessage');
  }

  flushHeaders() {
    if (!this.headersSent) this._implicitHeader();
    this[wire].send();
  }

  /**
   * @param {unknown} chunk
   * @param {any} [encoding]
   * @param {any} [callback]
   */
  write(chunk, encoding, callback = encoding) {
    const done = typeof callback === 'function' ? callback : () => {};
    const bytes = bytesOf(chunk, encoding);
    if (this.#refusesWrite(done)) return false;
    if (!this.headersSent) this._implicitHeader();
    if (!this[wire].hasBody) nextTick(done);
    const hasRoom = !this[wire].hasBody || (this[wire].sendBody(bytes, done) && !this.#isFull());
    this.#needsDrain ||= !hasRoom;
    return hasRoom;
  }

  #isFull() {
    return this.writableLength >= this.writableHighWaterMark;
  }

  /** @param {Done} done */
  #refusesWrite(done) {
    if (!this.finished && !this.destroyed) return false;
    const error = this.finished
      ? nodeError(Error, 'ERR_STREAM_WRITE_AFTER_END', 'write after end')
      : destroyedError();
    const isReported = !this.destroyed;
    nextTick(() => {
      done(error);
      if (isReported && !this.destroyed) this.emit('error', error);
    });
    return true;
  }

  /** @param {...any} values A chunk, its encoding and a callback, each of which may be missing. */
  end(...values) {
    const callback = values.find((value) => typeof value === 'function');
    const chunk = values[0] === callback ? undefined : values[0];
    if (this.finished) return this.#endAgain(Boolean(chunk), callback);
    const bytes = chunk ? bytesOf(chunk, values[1]) : undefined;
    const isRefused = bytes !== undefined && this.#refusesWrite(() => {});
    if (!this.headersSent && !isRefused) {
      this[wire].knownLength = bytes?.length ?? 0;
      this._implicitHeader();
    }
    if (callback && host.major < 26) this.once('finish', callback);
    this[wire].finish(isRefused ? undefined : bytes, (error) => {
      const failure = host.major >= 26 && (error ?? this.errored ?? this.socket?.errored);
      if (failure) return void callback?.(failure);
      if (failedSockets.has(this.socket)) return;
      this.#hasFlushed = true;
      if (host.major >= 26) callback?.(null);
      this.emit('finish');
    });
    this.finished = true;
    if (this.socket && !this[wire].hasWaiting) this.emit('prefinish');
    return this;
  }

  /**
   * @param {boolean} hasChunk
   * @param {Done} [done]
   */
  #endAgain(hasChunk, done) {
    const message = 'Cannot call end after a stream was finished';
    if (hasChunk && !this.destroyed) this.#refusesWrite(done ?? (() => {}));
    else if (done && !hasChunk && !this.writableFinished) this.on('finish', done);
    else if (!hasChunk) done?.(nodeError(Error, 'ERR_STREAM_ALREADY_FINISHED', message));
    return this;
  }

  /**
   * @param {number} delay
   * @param {() => void} [callback]
   */
  setTimeout(delay, callback) {
    if (callback) this.on('timeout', callback);
    if (this.socket) this.socket.setTimeout(delay);
    else this.once('socket', (/** @type {any} */ socket) => socket.setTimeout(delay));
    return this;
  }

  /** @param {unknown} [error] */
  destroy(error) {
    if (this.destroyed) return this;
    this.destroyed = true;
    this.errored = error;
    this[wire].dropBatch(error);
    if (this.socket) this.socket.destroy(error);
    else if (host.major >= 24) nextTick(OutgoingMessage.close, this);
    else this.once('socket', (/** @type {any} */ socket) => socket.destroy(error));
    return this;
  }

  /** @param {unknown} error That of an async listener, under `captureRejections`. */
  [Symbol.for('nodejs.rejection')](error) {
    this.destroy(error);
  }

  /**
   * Gives a message its socket, and sends what waited for that.
   * @param {OutgoingMessage} message
   * @param {any} socket
   */
  static assign(message, socket) {
    message[wire].socket = socket;
    message.emit('socket', socket);
    if (!socket.writable) return;
    message[wire].flush();
    if (message.finished) message.emit('prefinish');
    else if (!message.#isFull()) OutgoingMessage.drain(message);
  }

  /** @param {OutgoingMessage} message */
  static drain(message) {
    if (message.finished || !message.#needsDrain) return;
    message.#needsDrain = false;
    message.emit('drain');
  }

  /** @param {OutgoingMessage} message */
  static close(message) {
    if (message._closed) return;
    message.destroyed = message._closed = true;
    message.emit('close');
  }
}

Object.assign(OutgoingMessage.prototype, refusing('http.OutgoingMessage', 'addTrailers cork pipe uncork'));

module.exports = { OutgoingMessage, failedSockets, wire };
