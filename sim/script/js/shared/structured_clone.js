// @globals structuredClone
// https://html.spec.whatwg.org/multipage/structured-data.html#structuredserializeinternal
'use strict';

const { kindOf, typedArrayName, unbox } = require('./kinds');
const { proxyDetails } = require('./proxies');

const { originals } = binding('engine');
const { Date } = originals();

const errorTypes = { Error, EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError };

/** @param {string} message */
function cloneError(message) {
  /** @type {any} */
  const home = host.family === 'node' ? require('../node/library/globals') : require('../browser/dom_exception');
  return new home.DOMException(message, 'DataCloneError');
}

/** @param {any} value */
function uncloneable(value) {
  const name = typeof value === 'object' ? `#<${value.constructor?.name ?? 'Object'}>` : String(value);
  return cloneError(`${name} could not be cloned.`);
}

/** @param {object} value */
const isBoundToPage = (value) =>
  host.family === 'browser' &&
  (value instanceof require('../browser/event_target').EventTarget ||
    value instanceof require('../browser/event').Event);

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
 */
function shellOf(value, copy) {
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
      throw uncloneable(value);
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
 * @param {unknown} root
 * @param {Iterable<any>} [transfer] Buffers to detach.
 * @param {Map<unknown, unknown>} [copies] What stands in the clone for objects that the caller transfers itself.
 * @param {(object: any) => unknown} [copyOwn] Gives the copy of an object that the host clones in its own way.
 */
function clone(root, transfer = [], copies = new Map(), copyOwn = undefined) {
  const buffers = [...transfer].filter((each) => !copies.has(each));
  if (buffers.some((each) => kindOf(each) !== 'ArrayBuffer')) throw cloneError('Found invalid object in transferList.');
  const copy = (/** @type {unknown} */ value) => {
    if (typeof value === 'symbol') throw uncloneable(value);
    if (kindOf(value) === undefined) return value;
    if (copies.has(value)) return copies.get(value);
    const own = copyOwn?.(value);
    if (own) return copies.set(value, own).get(value);
    if (proxyDetails(value) || isBoundToPage(value)) throw uncloneable(value);
    const shell = shellOf(value, copy);
    copies.set(value, shell);
    fillShell(value, shell, copy);
    return shell;
  };
  const result = copy(root);
  for (const buffer of buffers) buffer.transfer();
  return result;
}

/**
 * @param {unknown} value
 * @param {{ transfer?: Iterable<unknown> }} [options]
 */
function structuredClone(value, options) {
  if (arguments.length === 0) throw new TypeError('The "value" argument must be specified');
  return clone(value, options?.transfer);
}

module.exports = { clone, structuredClone };
