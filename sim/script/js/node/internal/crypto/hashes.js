// Hashes and HMACs, which run on the main thread.
'use strict';

const { Buffer } = require('../../buffer');
const { Transform } = require('../../stream');
const { bytesOf } = require('../bytes');
const { nodeError } = require('../errors');
const { block } = require('../system');
const { algorithmNamed } = require('./algorithms');

class Hash extends Transform {
  #algorithm;
  #key;
  /** @type {Uint8Array[] | undefined} Until it has given its digest. */
  #pieces = [];

  /**
   * @param {string} name
   * @param {Uint8Array} [key] Makes it an HMAC.
   */
  constructor(name, key) {
    super();
    this.#algorithm = algorithmNamed(name);
    this.#key = key;
  }

  #unfinished() {
    if (this.#pieces) return this.#pieces;
    throw nodeError(Error, 'ERR_CRYPTO_HASH_FINALIZED', 'Digest already called');
  }

  /**
   * @param {unknown} data
   * @param {string} [encoding]
   */
  update(data, encoding) {
    const bytes = Buffer.from(bytesOf(data, 'data', encoding));
    this.#unfinished().push(bytes);
    block(0.001 + (bytes.length / 64) * this.#algorithm.blockMs);
    return this;
  }

  /** @param {string} [encoding] */
  digest(encoding) {
    const digest = binding('digests').digest(this.#algorithm.name, Buffer.concat(this.#unfinished()), this.#key);
    this.#pieces = undefined;
    return Buffer.isEncoding(encoding) ? Buffer.from(digest).toString(encoding) : Buffer.from(digest);
  }

  copy() {
    return new Hash(this.#algorithm.name).update(Buffer.concat(this.#unfinished()));
  }

  /**
   * @param {Uint8Array} chunk
   * @param {string} _encoding
   * @param {() => void} done
   */
  _transform(chunk, _encoding, done) {
    this.update(chunk);
    done();
  }

  /** @param {() => void} done */
  _flush(done) {
    const pieces = this.#pieces;
    this.push(this.digest());
    this.#pieces = pieces; // Node still gives the digest of a stream that has ended.
    done();
  }
}

module.exports = { Hash };
