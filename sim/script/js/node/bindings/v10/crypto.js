// Node 10 has no jobs: a function fills a buffer, on the pool if it is given a request.
'use strict';

const { viewOf } = require('../../library/bytes');
const shared = require('../crypto');
const { findAlgorithm } = require('../crypto/hashes');
const tasks = require('../crypto/tasks');

/** @type {(task: import('../crypto/tasks').Task, target: any, request: any, success?: boolean) => any} */
function run(task, target, request, success) {
  const keep = (/** @type {ArrayBuffer | undefined} */ key) => (key && viewOf(target).set(viewOf(key)), success);
  if (!request) return keep(tasks.runNow(task));
  return tasks.runOnPool(task, (key) => request.ondone(keep(key)));
}

/** @type {(key: Uint8Array, password: any, salt: any, iterations: number, digest: string, request?: object) => any} */
function pbkdf2(key, password, salt, iterations, digest, request) {
  if (!findAlgorithm(digest)) return -1;
  return run(tasks.pbkdf2(password, salt, iterations || 1, key.length, digest), key, request, true);
}

/**
 * @type {(key: Uint8Array, password: any, salt: any, N: number, r: number, p: number, most: number,
 *   request?: object) => any}
 */
function scrypt(key, password, salt, N, r, p, most, request) {
  if (N < 2 || (N & (N - 1)) !== 0) return null;
  if (128 * r * (N + p + 2) > most) {
    return new Error('error:060B50AC:digital envelope routines:EVP_PBE_scrypt:memory limit exceeded');
  }
  return run(tasks.scrypt(password, salt, N, r, p, most, key.length), key, request);
}

/** @type {(target: any, offset: number, size: number, request?: object) => void} */
const randomBytes = (target, offset, size, request) => run(tasks.randomBytes(target, offset, size), target, request);

module.exports = { ...shared, pbkdf2, randomBytes, scrypt };
