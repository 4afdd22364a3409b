// https://html.spec.whatwg.org/multipage/structured-data.html#structuredserializeinternal
'use strict';

const { kindOf, typedArrayName, unbox } = require('./kinds');
const { proxyDetails } = require('./proxies');

const { originals } = binding('engine');
const { Date } = originals();

const errorTypes = { Error, EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError };

/**
 * @typedef {object} Platform
 * @property {(message: string) => Error} cloneError Makes a DataCloneError.
 * @property {(object: any) => unknown} [copyOwn] Gives the copy of an object that the host clones in its own way.
 */

/** @param {any} value */
function uncloneable(value) {
  const name = typeof value === 'object' ? `#<${value.constructor?.name ?? 'Object'}>` : String(value);
  return `${name} could not be cloned.`;
}

/** @param {ArrayBuffer} buffer */
function resizableCopy(buffer) {
  const bytes = new Uint8Array(new ArrayBuffer(buffer.byteLength, { maxByteLength: buffer.maxByteLength }));
  bytes.set(new Uint8Array(buffer));
  return bytes.buffer;
}

/**
 * A copy without the values inside it.
 * @param {any} value
 * @param {(value: unknown) => any} copy
 * @param {Platform['cloneError']} cloneError
 */
function shellOf(value, copy, cloneError) {
  switch (kindOf(value)) {
    case 'Object':
    case 'Arguments':
      return {};
    case 'Array':
      return new Array(value.length);
    case 'Map':
      return new Map();
    case 'Set':
      return new Set();
    case 'Date':
      return new Date(value);
    case 'RegExp':
      return new RegExp(value);
    case 'Error':
      return new (Object.hasOwn(errorTypes, value.name) ? errorTypes[value.name] : Error)(
        Object.getOwnPropertyDescriptor(value, 'message')?.value,
      );
    case 'ArrayBuffer':
      if (value.detached) throw cloneError('An ArrayBuffer is detached and could not be cloned.');
      return value.resizable ? resizableCopy(value) : value.slice(0);
    case 'SharedArrayBuffer':
      return value;
    case 'TypedArray':
      return new globalThis[typedArrayName(value) ?? ''](copy(value.buffer), value.byteOffset, value.length);
    case 'DataView':
      return new DataView(copy(value.buffer), value.byteOffset, value.byteLength);
    case 'Number':
    case 'String':
    case 'Boolean':
    case 'BigInt':
      return Object(unbox(value));
    default:
      throw cloneError(uncloneable(value));
  }
}

/**
 * @param {any} value
 * @param {any} shell
 * @param {(value: unknown) => any} copy
 */
function fillShell(value, shell, copy) {
  const define = (/** @type {string} */ key, enumerable = true) =>
    Object.defineProperty(shell, key, { value: copy(value[key]), enumerable, writable: true, configurable: true });
  const kind = kindOf(shell);
  if (kind === 'Object' || kind === 'Array') {
    for (const key of Object.keys(value)) if (Object.hasOwn(value, key)) define(key);
  }
  if (kind === 'Map') for (const [key, item] of [...value]) shell.set(copy(key), copy(item));
  if (kind === 'Set') for (const item of [...value]) shell.add(copy(item));
  if (kind === 'Error') ['stack', 'cause'].filter((key) => key in value).forEach((key) => define(key, false));
}

/**
 * @param {Platform} platform
 * @param {unknown} root
 * @param {Iterable<any>} [transfer] Buffers to detach.
 * @param {Map<unknown, unknown>} [copies] What stands in the clone for objects that the caller transfers itself.
 */
function clone({ cloneError, copyOwn }, root, transfer = [], copies = new Map()) {
  const buffers = [...transfer].filter((each) => !copies.has(each));
  if (buffers.some((each) => kindOf(each) !== 'ArrayBuffer')) throw cloneError('Found invalid object in transferList.');
  const copy = (/** @type {unknown} */ value) => {
    if (typeof value === 'symbol') throw cloneError(uncloneable(value));
    if (kindOf(value) === undefined) return value;
    if (copies.has(value)) return copies.get(value);
    const own = copyOwn?.(value);
    if (own) return copies.set(value, own).get(value);
    if (proxyDetails(value)) throw cloneError(uncloneable(value));
    const shell = shellOf(value, copy, cloneError);
    copies.set(value, shell);
    fillShell(value, shell, copy);
    return shell;
  };
  const result = copy(root);
  for (const buffer of buffers) buffer.transfer();
  return result;
}

module.exports = { clone, uncloneable };
