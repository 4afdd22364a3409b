// The promise form of the operations in `internal/fs`.
'use strict';

const fs = require('../fs');
const { buffers, fileError } = require('../internal/fs/arguments');
const { request } = require('../internal/fs/requests');
const { refusing } = require('../internal/refusing');

/**
 * @param {string} name
 * @param {...any} values
 * @returns {Promise<any>}
 */
function promised(name, ...values) {
  const isStreamed = name === 'writeFile' && typeof values[1] === 'object' && !ArrayBuffer.isView(values[1]);
  if (isStreamed && (values[1]?.[Symbol.iterator] || values[1]?.[Symbol.asyncIterator])) {
    unsupported('fs.promises.writeFile of an iterable');
  }
  if (values[0] instanceof FileHandle) values[0] = values[0].fd;
  return new Promise((resolve, reject) => {
    try {
      request(name, values, true, (error, result) => (error ? reject(error) : resolve(result)));
    } catch (error) {
      // A whole-file call learns of a bad path from the `open` that it awaits.
      if (!/^(read|write)File$/.test(name) || host.major >= 26) throw error;
      Promise.resolve(error).then(reject);
    }
  });
}

class FileHandle {
  /** @param {number} fd */
  constructor(fd) {
    this.fd = fd;
  }

  /**
   * @param {string} name
   * @param {...unknown} values
   */
  #call(name, ...values) {
    if (this.fd >= 0) return promised(name, this.fd, ...values);
    return Promise.reject(Object.assign(fileError('EBADF', name), { message: 'file closed' }));
  }

  async close() {
    if (this.fd < 0) return;
    const closing = this.#call('close');
    this.fd = -1;
    await closing;
  }

  /** @param {...any} values */
  async read(...values) {
    if (!ArrayBuffer.isView(values[0])) values.unshift(values[0]?.buffer ?? buffers().alloc(16384));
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
    for (const name of ['readFile', 'writeFile', 'appendFile', ...Object.keys(renamed)]) {
      this.prototype[name] = function (/** @type {unknown[]} */ ...values) {
        return this.#call(renamed[name] ?? name, ...values);
      };
    }
    Object.assign(this.prototype, refusing('FileHandle', 'chmod chown readableWebStream readv utimes writev'));
  }
}

const names = `access appendFile chmod copyFile lstat mkdir mkdtemp readFile readdir realpath rename rm rmdir stat
  truncate unlink writeFile`.split(/\s+/);

module.exports = {
  ...Object.fromEntries(names.filter((name) => name in fs).map((name) => [name, promised.bind(undefined, name)])),
  ...refusing('fs.promises', `chown cp glob lchown link lutimes mkdtempDisposable opendir readlink statfs symlink
    utimes watch`),
  constants: fs.constants,
  open: async (/** @type {unknown[]} */ ...values) => new FileHandle(await promised('open', ...values)),
};
