// Hashes and HMACs, which run on the main thread.
'use strict';

const { charge } = require('../../../shared/work');
const { Buffer } = require('../../buffer');
const { Transform } = require('../../stream');
const { bytesOf } = require('../bytes');
const { nodeError } = require('../errors');
const { algorithmNamed } = require('./algorithms');

const { waive } = binding('work');

const updateNs = 300;
const digestNs = 3000;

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
    const given = bytesOf(data, 'data', encoding);
    const bytes = waive(() => Buffer.from(given));
    this.#unfinished().push(bytes);
    charge(updateNs + bytes.length * this.#algorithm.byteNs);
    return this;
  }

  /** @param {string} [encoding] */
  digest(encoding) {
    const pieces = this.#unfinished();
    const digest = waive(() => binding('digests').digest(this.#algorithm.name, Buffer.concat(pieces), this.#key));
    charge(digestNs);
    this.#pieces = undefined;
    return Buffer.isEncoding(encoding) ? Buffer.from(digest).toString(encoding) : Buffer.from(digest);
  }

  copy() {
    return waive(() => new Hash(this.#algorithm.name).update(Buffer.concat(this.#unfinished())));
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
