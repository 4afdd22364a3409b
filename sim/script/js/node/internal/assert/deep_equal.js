// The comparison of `assert.deepStrictEqual` and `assert.deepEqual`.
'use strict';

const { enumerableKeys, kindOf, unbox } = require('../../../shared/kinds');

const errorKeys = ['name', 'message', ...(host.major >= 20 ? ['cause', 'errors'] : [])];

/** @typedef {(left: any, right: any) => boolean} Compare */

/**
 * Whether two collections pair up, in any order.
 * @param {any} left
 * @param {any} right
 * @param {Compare} same
 */
function haveSameMembers(left, right, same) {
  const isMap = kindOf(left) === 'Map';
  const hasAsIs = (/** @type {any} */ other, /** @type {any} */ member) =>
    isMap ? other.has(member[0]) && same(other.get(member[0]), member[1]) : other.has(member);
  const unmatched = [...right].filter((member) => !hasAsIs(left, member));
  return left.size === right.size && [...left].filter((member) => !hasAsIs(right, member)).every((member) => {
    const index = unmatched.findIndex((candidate) => same(member, candidate));
    return index >= 0 && unmatched.splice(index, 1);
  });
}

/**
 * Compares what two objects of one kind hold besides their enumerable properties.
 * @param {any} left
 * @param {any} right
 * @param {Compare} same
 */
function haveSameContent(left, right, same) {
  const bytes = (/** @type {any} */ value) => new Uint8Array(value.buffer ?? value, value.byteOffset, value.byteLength);
  switch (kindOf(left)) {
    case 'Array':
    case 'TypedArray':
      return left.length === right.length;
    case 'ArrayBuffer':
    case 'SharedArrayBuffer':
    case 'DataView':
      return same(bytes(left), bytes(right));
    case 'Date':
      return Object.is(left.getTime(), right.getTime());
    case 'RegExp':
      return `${left}` === `${right}` && left.lastIndex === right.lastIndex;
    case 'Error':
      return errorKeys.every((key) => same(left[key], right[key]));
    case 'Map':
    case 'Set':
      return haveSameMembers(left, right, same);
    case 'WeakMap':
    case 'WeakSet':
      return host.major < 24;
    default:
      return Object.is(unbox(left), unbox(right));
  }
}

/**
 * @param {unknown} first
 * @param {unknown} second
 * @param {boolean} isStrict
 */
function isDeepEqual(first, second, isStrict) {
  /** @type {Map<object, object>} The pairs being compared, which a cycle takes as equal. */
  const open = new Map();
  const keysOf = (/** @type {object} */ value) => (isStrict ? enumerableKeys(value) : Object.keys(value));
  const isObject = (/** @type {unknown} */ value) => typeof value === 'object' && value !== null;
  /** @type {Compare} */
  function same(left, right) {
    if (Object.is(left, right)) return true;
    // eslint-disable-next-line eqeqeq
    if (!isObject(left) || !isObject(right)) return !isStrict && !isObject(left) && !isObject(right) && left == right;
    if (open.has(left)) return open.get(left) === right;
    if (kindOf(left) !== kindOf(right) || left[Symbol.toStringTag] !== right[Symbol.toStringTag]) return false;
    if (isStrict && Object.getPrototypeOf(left) !== Object.getPrototypeOf(right)) return false;
    open.set(left, right);
    const keys = keysOf(left);
    const isSame = haveSameContent(left, right, same) && keys.length === keysOf(right).length &&
      keys.every((key) => Object.prototype.propertyIsEnumerable.call(right, key) && same(left[key], right[key]));
    open.delete(left);
    return isSame;
  }
  return same(first, second);
}

module.exports = { isDeepEqual };
