'use strict';

const { validateString } = require('../validate');

/** Each hash's size in bytes, and the microseconds that one step of it usually takes. */
const hashes = { md5: [16, 0.2], sha1: [20, 0.2], sha224: [28, 0.25], sha256: [32, 0.25], sha384: [48, 0.4],
  sha512: [64, 0.4], sha3_256: [32, 0.6], sha3_512: [64, 0.6] };

/**
 * @param {string} given
 * @returns {{ name: string, size: number, blockMs: number }}
 */
function algorithmNamed(given) {
  validateString(given, 'digest');
  const name = given.toLowerCase().replace('sha-', 'sha').replace('-', '_');
  if (!Object.hasOwn(hashes, name)) unsupported(`the hash ${given}`);
  return { name, size: hashes[name][0], blockMs: hashes[name][1] / 1000 };
}

module.exports = { algorithmNamed };
