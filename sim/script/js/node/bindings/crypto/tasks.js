// The work that Node does on the pool, or else at once. Its results are real, and its time follows its cost.
'use strict';

const { bytesOf, concat, viewOf } = require('../../library/bytes');
const { caller } = require('./callers');
const { cryptoError } = require('./errors');
const { algorithmNamed, copyOf, digestOf } = require('./hashes');
const { secretOf } = require('./keys');

/** @typedef {{ api: string, workMs: number, compute: () => any }} Task */

const mostKeyBytes = 2 ** 20;

/** @type {(algorithm: string, password: Uint8Array, salt: Uint8Array, costs: number[], size: number) => ArrayBuffer} */
function derive(algorithm, password, salt, costs, size) {
  if (size > mostKeyBytes) unsupported('reading a key of more than 1 MiB', 'ask for fewer bytes');
  return binding('digests').derive(algorithm, password, salt, costs, size);
}

/** @type {(api: string, workMs: number, ...recipe: Parameters<typeof derive>) => Task} */
function derivation(api, workMs, ...recipe) {
  return { api, workMs, compute: caller.ignoresResult ? () => new ArrayBuffer(0) : () => derive(...recipe) };
}

/** @type {(password: any, salt: any, iterations: number, size: number, digest: string) => Task} */
function pbkdf2(password, salt, iterations, size, digest) {
  const hash = algorithmNamed(digest);
  const workMs = 2 * iterations * Math.ceil(size / hash.size) * hash.stepMs;
  return derivation('crypto.pbkdf2', workMs, hash.name, secretOf(password), copyOf(salt), [iterations], size);
}

/** @type {(password: any, salt: any, N: number, r: number, p: number, mostMemory: number, size: number) => Task} */
function scrypt(password, salt, N, r, p, mostMemory, size) {
  const memory = 128 * r * (N + p + 2);
  const isMalformed = !(N >= 2 && r >= 1 && p >= 1) || (N & (N - 1)) !== 0;
  if (isMalformed || memory > mostMemory || N >= 2 ** (16 * r)) {
    const excess = ': error:030000AC:digital envelope routines::memory limit exceeded';
    const cause = isMalformed || host.major < 20 ? '' : excess;
    throw cryptoError(RangeError, 'INVALID_SCRYPT_PARAMS', `Invalid scrypt params${cause}`);
  }
  if (memory > 2 ** 28) unsupported('scrypt with more than 256 MiB', 'use a lower cost');
  return derivation('crypto.scrypt', N * r * p * 0.0003, 'scrypt', secretOf(password), copyOf(salt), [N, r, p], size);
}

/** @type {(digest: string, key: any, salt: any, info: any, size: number) => Task} RFC 5869. */
function hkdf(digest, key, salt, info, size) {
  const hash = algorithmNamed(digest);
  const count = Math.ceil(size / hash.size);
  if (count > 255) throw cryptoError(RangeError, 'INVALID_KEYLEN', 'Invalid key length');
  const extract = digestOf(hash, secretOf(key), copyOf(salt));
  /** @type {Uint8Array[]} */
  const blocks = [new Uint8Array(0)];
  for (let index = 0; index < count; index++) {
    blocks.push(digestOf(hash, concat([blocks[index], viewOf(info), Uint8Array.of(index + 1)]), extract));
  }
  return { api: 'crypto.hkdf', workMs: 4 * count * hash.stepMs, compute: () => concat(blocks).buffer.slice(0, size) };
}

/** @type {(name: string, data: any, key?: any) => Task} */
function digest(name, data, key) {
  const [hash, bytes, secret] = [algorithmNamed(name), copyOf(data), key && secretOf(key)];
  const compute = () => digestOf(hash, bytes, secret).buffer;
  return { api: key ? 'subtle.sign' : 'subtle.digest', workMs: (bytes.length * hash.byteNs) / 1e6, compute };
}

/** @type {(bytes: Uint8Array, name: string) => void} Random bytes follow the seed, as `Math.random` does. */
function fillAtRandom(bytes, name) {
  binding('tracking').untracked(`crypto.${name}`);
  const seed = binding('engine').random(`crypto.${name}`);
  if (name === 'randomBytes') {
    for (let start = 0; start < bytes.length; start += mostKeyBytes) {
      const count = Math.min(bytes.length - start, mostKeyBytes);
      bytes.set(new Uint8Array(derive('sha512', bytesOf(`${seed}`), bytesOf(`${start}`), [1], count)), start);
    }
    return;
  }
  // Numbers and UUIDs come from a hashed counter.
  const [high, low] = [seed * 2 ** 32, seed * 2 ** 53];
  for (let index = 0; index < bytes.length; index++) {
    const mixed = Math.imul(((high + Math.imul(index, 0x9e3779b9)) ^ low) >>> 0, 0x85ebca6b);
    const again = Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35);
    bytes[index] = Math.imul(again ^ (again >>> 13), 0x27d4eb2f) >>> 24;
  }
}

/** @type {(target: any, offset: number, size: number) => Task} */
function randomBytes(target, offset, size) {
  const { name, ignoresResult } = caller;
  const fill = () => fillAtRandom(viewOf(target).subarray(offset, offset + size), name || 'randomBytes');
  const isSeen = !(ignoresResult && name === 'randomBytes');
  return { api: 'crypto.randomBytes', workMs: size / 2e6, compute: isSeen ? fill : () => {} };
}

/** @param {Task} task */
function runNow({ workMs, compute }) {
  const { block, charge } = require('../../../shared/work');
  if (workMs < 0.1) charge(workMs * 1e6);
  else block(workMs);
  return binding('work').waive(compute);
}

/** @type {(task: Task, done: (result: any) => void) => void} */
function runOnPool({ api, workMs, compute }, done) {
  require('../../system/libuv').submit(api, () => done(binding('work').waive(compute)), { workMs });
}

module.exports = { digest, hkdf, pbkdf2, randomBytes, runNow, runOnPool, scrypt };
