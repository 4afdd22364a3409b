'use strict';

const { validateString } = require('../validate');

/** Each hash's size in bytes, the usual microseconds of a step in a derivation, and the nanoseconds for each byte. */
const hashes = { md5: [16, 0.2, 1.5], sha1: [20, 0.2, 0.7], sha224: [28, 0.25, 0.9], sha256: [32, 0.25, 0.9],
  sha384: [48, 0.4, 1.5], sha512: [64, 0.4, 1.5], sha3_256: [32, 0.6, 2.5], sha3_512: [64, 0.6, 4.5] };

/**
 * @param {string} given
 * @returns {{ name: string, size: number, blockMs: number, byteNs: number }}
 */
function algorithmNamed(given) {
  validateString(given, 'digest');
  const name = given.toLowerCase().replace('sha-', 'sha').replace('-', '_');
  if (!Object.hasOwn(hashes, name)) unsupported(`the hash ${given}`);
  return { name, size: hashes[name][0], blockMs: hashes[name][1] / 1000, byteNs: hashes[name][2] };
}

module.exports = { algorithmNamed };
