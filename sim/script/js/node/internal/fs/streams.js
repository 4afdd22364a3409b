// Streams over files. Each step is a pool request of its own: open, every read or write, and close.
'use strict';

const { Buffer } = require('../../buffer');
const fs = require('../../fs');
const { Readable, Writable, finished } = require('../../stream');
const { refuseOptions } = require('../refusing');
const { optionsOf, placeOf } = require('./arguments');

/** @typedef {(error?: unknown) => void} Done */

/** @type {WeakMap<object, (() => void)[]>} For a stream with a request under way, what waits for it. */
const busy = new WeakMap();
/** @type {WeakMap<object, { close: () => Promise<void> }>} */
const handles = new WeakMap();

/**
 * @param {any} stream
 * @param {unknown} path
 * @param {Record<string, any>} options
 */
function describeFile(stream, path, { fd = null, flags, start, ...others }) {
  refuseOptions('a file stream', others, 'flush fs');
  if (typeof fd === 'object' && fd !== null) handles.set(stream, fd.on('close', () => stream.close()));
  Object.assign(stream, { fd: fd?.fd ?? fd, path: fd === null ? placeOf(path).given : undefined, flags, pos: start });
}

/**
 * Makes one request on a stream's file, which the stream's destruction waits for.
 * @param {any} stream
 * @param {string} name
 * @param {unknown[]} values
 * @param {(error: unknown, count: number) => void} done
 */
function transfer(stream, name, values, done) {
  /** @type {(() => void)[]} */
  const waiting = [];
  busy.set(stream, waiting);
  fs[name](stream.fd, ...values, stream.pos, (/** @type {unknown} */ error, /** @type {number} */ count) => {
    busy.delete(stream);
    if (stream.pos !== undefined) stream.pos += count;
    done(error, count);
    for (const resume of waiting) resume();
  });
}

/** @type {ThisType<any> & Record<string, any>} */
const fileMethods = {
  /** A signal that has been aborted destroys the stream before `describeFile`. */
  fd: null,

  /** @param {Done} done */
  _construct(done) {
    if (this.fd !== null) return done();
    return fs.open(this.path, this.flags, (/** @type {unknown} */ error, /** @type {number} */ fd) => {
      if (error) return done(error);
      this.fd = fd;
      done();
      this.emit('open', fd);
      return this.emit('ready');
    });
  },

  /**
   * @param {unknown} error
   * @param {Done} done
   */
  _destroy(error, done) {
    const close = () => {
      if (this.fd === null) done(error);
      else if (handles.has(this)) handles.get(this)?.close().then(() => done(error), done);
      else fs.close(this.fd, (/** @type {unknown} */ failure) => done(failure ?? error));
      this.fd = null;
    };
    if (busy.has(this)) busy.get(this)?.push(close);
    else close();
  },

  get pending() {
    return this.fd === null;
  },
};

class ReadStream extends Readable {
  /** @type {number | undefined} */
  pos;

  /**
   * @param {unknown} path
   * @param {unknown} given
   */
  constructor(path, given) {
    const options = { flags: 'r', ...optionsOf(given) };
    const { highWaterMark = 64 * 1024, autoClose = true, end = Infinity } = optionsOf(given);
    super({ ...options, highWaterMark, autoDestroy: autoClose });
    describeFile(this, path, options);
    this.end = end;
    this.bytesRead = 0;
  }

  /** @param {number} size */
  _read(size) {
    const length = Math.min(size, this.end - (this.pos ?? this.bytesRead) + 1);
    if (length <= 0) return this.push(null);
    const buffer = Buffer.alloc(length);
    return transfer(this, 'read', [buffer, 0, length], (error, count) => {
      if (this.destroyed) return;
      this.bytesRead += count;
      if (error) this.destroy(error);
      else this.push(count > 0 ? buffer.subarray(0, count) : null);
    });
  }

  /** @param {Done} [done] */
  close(done) {
    if (done) finished(this, done);
    this.destroy();
  }
}

class WriteStream extends Writable {
  /**
   * @param {unknown} path
   * @param {unknown} given
   */
  constructor(path, given) {
    const options = { flags: 'w', ...optionsOf(given) };
    const { encoding, autoClose = true } = optionsOf(given);
    super({ ...options, decodeStrings: true, defaultEncoding: encoding, autoDestroy: autoClose });
    describeFile(this, path, options);
    this.bytesWritten = 0;
  }

  /**
   * @param {{ chunk: Uint8Array }[]} writes
   * @param {Done} done
   */
  _writev(writes, done) {
    transfer(this, 'writev', [writes.map(({ chunk }) => chunk)], (error, count) => {
      this.bytesWritten += count;
      done(error);
    });
  }

  /** @param {Done} [done] */
  close(done) {
    if (done && this.closed) return require('../tick').nextTick(done);
    if (done) this.on('close', done);
    return this.end();
  }
}

for (const { prototype } of [ReadStream, WriteStream]) {
  Object.defineProperties(prototype, Object.getOwnPropertyDescriptors(fileMethods));
}

module.exports = { ReadStream, WriteStream };
