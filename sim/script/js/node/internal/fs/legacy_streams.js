// Node 10's file streams, which open at once and close by themselves, since their base classes do neither.
'use strict';

const { Buffer } = require('../../buffer');
const fs = require('../../fs');
const { Readable, Writable } = require('../../stream');
const { refuseOptions } = require('../refusing');
const { optionsOf, placeOf } = require('./arguments');

/** @typedef {(error?: unknown) => void} Done */

/**
 * @param {any} stream
 * @param {unknown} path
 * @param {Record<string, any>} options
 */
function open(stream, path, options) {
  refuseOptions('a file stream on Node 10', { fd: options.fd, autoClose: options.autoClose === false }, 'fd autoClose');
  Object.assign(stream, { fd: null, path: placeOf(path).given, pos: options.start });
  Object.defineProperty(stream, 'pending', { get: () => stream.fd === null });
  stream._destroy = (/** @type {unknown} */ error, /** @type {Done} */ done) => whenOpen(stream, () => {
    fs.close(stream.fd, () => {
      done(error);
      if (!error) stream.emit('close');
    });
  });
  fs.open(path, options.flags, (/** @type {unknown} */ error, /** @type {number} */ fd) => {
    if (error) return stream.destroy().emit('error', error);
    stream.fd = fd;
    stream.emit('open', fd);
    stream.emit('ready');
    return stream.read?.();
  });
}

/**
 * @param {any} stream
 * @param {() => void} action
 */
function whenOpen(stream, action) {
  if (stream.fd === null) stream.once('open', action);
  else action();
}

class ReadStream extends Readable {
  bytesRead = 0;
  fd = 0;
  /** @type {number | undefined} */
  pos;

  /**
   * @param {unknown} path
   * @param {unknown} given
   */
  constructor(path, given) {
    super({ highWaterMark: 64 * 1024, ...optionsOf(given), emitClose: false });
    this.lastByte = optionsOf(given).end ?? Infinity;
    open(this, path, { flags: 'r', ...optionsOf(given) });
    this.on('end', () => this.destroy());
  }

  /** @param {number} size */
  _read(size) {
    whenOpen(this, () => {
      const buffer = Buffer.alloc(Math.max(Math.min(size, this.lastByte - (this.pos ?? this.bytesRead) + 1), 0));
      if (this.destroyed) return;
      if (buffer.length === 0) return void this.push(null);
      fs.read(this.fd, buffer, 0, buffer.length, this.pos, (/** @type {unknown} */ error, count = 0) => {
        this.bytesRead += count;
        if (this.pos !== undefined) this.pos += count;
        if (error) this.destroy().emit('error', error);
        else this.push(count > 0 ? buffer.subarray(0, count) : null);
      });
    });
  }

  /** @param {Done} [done] */
  close(done) {
    this.destroy(null, done);
  }
}

class WriteStream extends Writable {
  bytesWritten = 0;
  fd = 0;
  /** @type {number | undefined} */
  pos;

  /**
   * @param {unknown} path
   * @param {unknown} given
   */
  constructor(path, given) {
    super({ ...optionsOf(given), defaultEncoding: optionsOf(given).encoding, emitClose: false });
    open(this, path, { flags: 'w', ...optionsOf(given) });
  }

  /**
   * @param {Uint8Array} chunk
   * @param {string} _encoding
   * @param {Done} done
   */
  _write(chunk, _encoding, done) {
    this._writev([{ chunk }], done);
  }

  /**
   * @param {{ chunk: Uint8Array }[]} writes
   * @param {Done} done
   */
  _writev(writes, done) {
    const chunks = writes.map(({ chunk }) => chunk);
    whenOpen(this, () => fs.writev(this.fd, chunks, this.pos, (/** @type {unknown} */ error, count = 0) => {
      this.bytesWritten += count;
      if (this.pos !== undefined) this.pos += count;
      if (error) this.destroy();
      done(error);
    }));
  }

  /** @param {Done} done */
  _final(done) {
    this.destroy();
    done();
  }

  /** @param {Done} [done] */
  close(done) {
    if (done) this.on('close', done);
    this.end();
  }
}

module.exports = { ReadStream, WriteStream };
