// The async iterator of a Readable on Node 26. Earlier versions use an async generator, which takes more steps.
'use strict';

const { destroy, finished } = require('../stream');

const asyncIteratorPrototype = Object.getPrototypeOf(Object.getPrototypeOf(async function* () {}).prototype);

/**
 * @typedef {object} Request
 * @property {'next' | 'return' | 'throw'} kind
 * @property {unknown} value
 * @property {(result: IteratorResult<unknown>) => void} resolve
 * @property {(error: unknown) => void} reject
 */

class ChunkIterator {
  #stream;
  #destroysOnReturn;
  /** @type {Request[]} The first is being served. */
  #requests = [];
  /** @type {{ error: unknown } | undefined} Set once the stream has ended or failed. */
  #ending;
  /** @type {(() => void) | undefined} Set once it listens to the stream. */
  #stopWatching;
  #isClosed = false;
  #wake = () => {};
  #onReadable = () => this.#wake();

  /**
   * @param {any} stream
   * @param {{ destroyOnReturn?: boolean }} [options]
   */
  constructor(stream, options) {
    this.#stream = stream;
    this.#destroysOnReturn = options?.destroyOnReturn !== false;
  }

  next() {
    return this.#request('next', undefined);
  }

  /** @param {unknown} value */
  return(value) {
    return this.#request('return', value);
  }

  /** @param {unknown} error */
  throw(error) {
    return this.#request('throw', error);
  }

  /**
   * @param {Request['kind']} kind
   * @param {unknown} value
   */
  #request(kind, value) {
    return new Promise((resolve, reject) => {
      if (this.#requests.push({ kind, value, resolve, reject }) === 1) this.#serveAll();
    });
  }

  #serveAll() {
    while (this.#requests.length > 0) {
      if (!this.#serve(this.#requests[0])) {
        new Promise((resolve) => (this.#wake = () => resolve(undefined))).then(() => this.#serveAll());
        return;
      }
      this.#requests.shift();
    }
  }

  /**
   * False if the request has to wait for the stream.
   * @param {Request} request
   */
  #serve({ kind, value, resolve, reject }) {
    if (kind === 'next' && !this.#isClosed) {
      this.#watch();
      const chunk = this.#stream.destroyed ? null : this.#stream.read();
      if (typeof chunk?.then === 'function') unsupported('iterating over a stream of promises');
      if (chunk !== null) resolve({ done: false, value: chunk });
      if (chunk !== null || !this.#ending) return chunk !== null;
      if (this.#ending.error) reject(this.#ending.error);
    } else if (kind === 'throw') {
      this.#ending = { error: value };
      reject(value);
    }
    this.#close();
    resolve({ done: true, value });
    return true;
  }

  #watch() {
    if (this.#stopWatching) return;
    this.#stream.on('readable', this.#onReadable);
    this.#stopWatching = finished(this.#stream, { writable: false }, (/** @type {unknown} */ error) => {
      this.#ending = { error };
      this.#wake();
    });
  }

  #close() {
    const wasWatching = !this.#isClosed && this.#stopWatching;
    this.#isClosed = true;
    if (!wasWatching) return;
    const mayDestroy = !this.#ending || this.#stream._readableState.autoDestroy;
    if (mayDestroy && (this.#ending?.error || this.#destroysOnReturn)) {
      destroy(this.#stream, null);
    } else {
      this.#stream.off('readable', this.#onReadable);
      this.#stopWatching?.();
    }
  }
}

Object.setPrototypeOf(ChunkIterator.prototype, asyncIteratorPrototype);

module.exports = { ChunkIterator };
