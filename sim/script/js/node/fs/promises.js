// The promise form of the operations in `internal/fs`.
'use strict';

const { wordsOf } = require('../../shared/words');
const EventEmitter = require('../events');
const fs = require('../fs');
const { fileError, placeOf, withReadBuffer } = require('../internal/fs/arguments');
const { operations } = require('../internal/fs/operations');
const { request } = require('../internal/fs/requests');
const { refusing } = require('../internal/refusing');

const wholeFileNames = ['appendFile', 'readFile', 'writeFile'];

/** @param {any} data */
const isStreamed = (data) =>
  typeof data === 'object' && !ArrayBuffer.isView(data) && (data?.[Symbol.iterator] || data?.[Symbol.asyncIterator]);

/**
 * @param {string} name
 * @param {any[]} values
 * @param {(result: any) => unknown} [finish] Makes the promise's value of the result.
 * @returns {Promise<any>}
 */
function promised(name, values, finish = (result) => result) {
  if (wholeFileNames.includes(name) && isStreamed(values[1])) unsupported(`fs.promises.${name} of an iterable`);
  return new Promise((resolve, reject) => {
    const settle = (/** @type {unknown} */ error, /** @type {unknown} */ result) =>
      error ? reject(error) : resolve(finish(result));
    request(`fs.promises.${name}`, operations[name](...values), true, settle);
  });
}

/**
 * A call that takes a path or a FileHandle. Before Node 26 it learns of a bad path from the `open` that it awaits.
 * @param {string} name
 * @param {unknown} file
 * @param {...unknown} rest
 */
function onWholeFile(name, file, ...rest) {
  if (file instanceof FileHandle) return file[name](...rest);
  try {
    placeOf(file);
  } catch (error) {
    const failure = host.major >= 26 ? Promise.reject(error) : Promise.reject(error).then();
    return name === 'appendFile' ? new Promise((resolve) => resolve(failure)) : failure;
  }
  return promised(name, [file, ...rest]);
}

class FileHandle extends EventEmitter {
  /** @type {Promise<void> | undefined} */
  #closing;
  /** The calls under way, which `close` waits for. */
  #calls = 0;
  #onIdle = () => {};

  /** @param {number} fd */
  constructor(fd) {
    super();
    this.fd = fd;
  }

  /**
   * @param {string} name
   * @param {...unknown} values
   */
  #call(name, ...values) {
    if (this.fd < 0) return Promise.reject(Object.assign(fileError('EBADF', name), { message: 'file closed' }));
    this.#calls++;
    return promised(name, [this.fd, ...values]).finally(() => --this.#calls === 0 && this.#onIdle());
  }

  close() {
    if (this.fd < 0) return Promise.resolve();
    if (this.#closing) return this.#closing;
    this.#closing = new Promise((resolve, reject) => {
      this.#onIdle = () => {
        promised('close', [this.fd]).then(resolve, reject);
        this.fd = -1;
      };
    });
    if (this.#calls === 0) this.#onIdle();
    if (host.major >= 16) this.emit('close');
    return this.#closing;
  }

  async [Symbol.asyncDispose ?? Symbol.for('nodejs.asyncDispose')]() {
    await this.close();
  }

  /** @param {...any} given */
  async read(...given) {
    const values = withReadBuffer(given);
    return { __proto__: null, bytesRead: await this.#call('read', ...values), buffer: values[0] };
  }

  /** @param {...unknown} values */
  async write(...values) {
    return { __proto__: null, bytesWritten: await this.#call('write', ...values), buffer: values[0] };
  }

  /** @param {object} [options] */
  createReadStream(options) {
    return fs.createReadStream(undefined, { ...options, fd: this });
  }

  /** @param {object} [options] */
  createWriteStream(options) {
    return fs.createWriteStream(undefined, { ...options, fd: this });
  }

  /** @param {object} [options] */
  readLines(options) {
    return require('../readline').createInterface({ input: this.createReadStream(options), crlfDelay: Infinity });
  }

  static {
    const renamed = { stat: 'fstat', truncate: 'ftruncate', sync: 'fsync', datasync: 'fdatasync' };
    for (const name of [...wholeFileNames, ...Object.keys(renamed)]) {
      this.prototype[name] = function (/** @type {unknown[]} */ ...values) {
        return this.#call(renamed[name] ?? name, ...values);
      };
    }
    Object.assign(this.prototype, refusing('FileHandle', 'chmod chown readableWebStream readv utimes writev'));
  }
}

const names = wordsOf(`access chmod copyFile lstat mkdir mkdtemp readdir realpath rename rm rmdir stat truncate
  unlink`);

/** @type {(name: string) => [string, Function]} */
const promiseForm = (name) => [name, (/** @type {unknown[]} */ ...values) => promised(name, values)];

module.exports = {
  ...Object.fromEntries(names.filter((name) => name in operations).map(promiseForm)),
  ...Object.fromEntries(wholeFileNames.map((name) => [name, onWholeFile.bind(undefined, name)])),
  ...refusing('fs.promises', `chown cp glob lchown link lutimes mkdtempDisposable opendir readlink statfs symlink
    utimes watch`),
  constants: fs.constants,
  open: (/** @type {unknown[]} */ ...values) => promised('open', values, (fd) => new FileHandle(fd)),
};
