// Random bytes follow the seed, as `Math.random` does.
'use strict';

const { Buffer } = require('../../buffer');
const { bytesOf } = require('../bytes');
const { chargeFirstUse } = require('../first_use');
const { submit } = require('../system');
const { validateFunction, validateInteger } = require('../validate');

/** @param {string} api */
function random(api) {
  binding('tracking').untracked(`crypto.${api}`);
  chargeFirstUse('random values');
  return binding('engine').random(`crypto.${api}`);
}

/**
 * @param {ArrayBufferView} view
 * @param {number} [size]
 */
function randomFillSync(view, offset = 0, size = undefined) {
  const bytes = bytesOf(view, 'buf').subarray(offset, size === undefined ? undefined : offset + size);
  const seed = Buffer.from(String(random('randomBytes')));
  for (let start = 0; start < bytes.length; start += 2 ** 20) {
    const count = Math.min(bytes.length - start, 2 ** 20);
    bytes.set(new Uint8Array(binding('digests').derive('sha512', seed, Buffer.from(`${start}`), [1], count)), start);
  }
  return view;
}

/**
 * @param {ArrayBufferView} view
 * @param {Function} callback
 * @param {() => void} fill
 */
function fillOnPool(view, callback, fill) {
  validateFunction(callback, 'callback');
  const finish = () => {
    fill();
    callback(null, view);
  };
  if (view.byteLength === 0 && host.major >= 15) callback(null, view);
  else submit('crypto.randomBytes', finish, { workMs: view.byteLength / 2e6 });
}

/**
 * @param {ArrayBufferView} view
 * @param {...any} rest An offset and a size, each of which may be missing, and a callback.
 */
function randomFill(view, ...rest) {
  const callback = rest.pop();
  fillOnPool(view, callback, () => randomFillSync(view, ...rest));
}

/**
 * @param {number} size
 * @param {Function} [callback]
 */
function randomBytes(size, callback) {
  validateInteger(size, 'size', 0, 2 ** 31 - 1);
  const bytes = Buffer.alloc(size);
  if (callback === undefined) return randomFillSync(bytes);
  // Bytes that nobody sees leave a search exact.
  return fillOnPool(bytes, callback, () => binding('engine').mayReadArgument(callback, 1) && randomFillSync(bytes));
}

/** @param {...any} bounds */
function randomInt(...bounds) {
  if (typeof bounds.at(-1) === 'function') unsupported('crypto.randomInt with a callback');
  const [least, limit] = bounds.length > 1 ? bounds : [0, bounds[0]];
  validateInteger(limit, 'max', least + 1);
  return least + Math.floor(random('randomInt') * (limit - least));
}

function randomUUID() {
  const digit = (/** @type {string} */ kind) => {
    const value = Math.floor(random('randomUUID') * 16);
    return (kind === 'x' ? value : 8 + (value % 4)).toString(16);
  };
  return 'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'.replace(/[xy]/g, digit);
}

const getRandomValues = (/** @type {ArrayBufferView} */ view) => randomFillSync(view);

module.exports = { getRandomValues, randomBytes, randomFill, randomFillSync, randomInt, randomUUID };
