// Structured cloning with Node's own objects: those that are copied or moved by methods of their own, and ports.
'use strict';

const { kindOf } = require('../../shared/kinds');
const { clone } = require('../../shared/structured_clone');
const { nativeError } = require('../library/errors');
const { internalBinding, load } = require('../library/modules');
const { cloneKey, shapeOf } = require('../library/shapes');
const { Port } = require('./ports');

const symbols = shapeOf('symbols');
const { privateSymbols, constants } = shapeOf('util');
const { transfer_mode_private_symbol: modeKey, untransferable_object_private_symbol: pinKey } = privateSymbols;
const { kTransferable = 1, kCloneable = 2 } = constants;

/** Before Node 22 a bad transfer is a TypeError, and what cannot be moved is copied. */
const isLenient = host.major < 22;

/**
 * @typedef {{ port?: Port, maker?: string, state?: unknown, same?: object }} Parcel What one of Node's objects sends.
 * @typedef {{ value: unknown, parcels?: Map<object, Parcel> }} Message A parcel's key holds its place in the copy.
 */

/** @type {(message: string, lenientCode?: string) => Error} */
function cloneError(message, lenientCode) {
  if (isLenient && lenientCode) return nativeError(TypeError, lenientCode, message);
  return new (internalBinding('messaging').DOMException)(message, 'DataCloneError');
}

/** @type {(object: any) => number | undefined} Whether it may be cloned or moved. Undefined if it is not Node's. */
function modeOf(object) {
  const port = Port.of(object);
  if (port) return port.isClosing ? 0 : kTransferable;
  if (object[cloneKey]) return kCloneable;
  if (!isLenient) return Object.hasOwn(object, modeKey) ? object[modeKey] : undefined;
  if (!internalBinding('messaging').transferables.has(object)) return undefined;
  return symbols.messaging_clone_symbol in object ? kCloneable : kTransferable;
}

/** @type {(list: any[], source?: object) => Set<any>} What is to move, with all that those objects bring along. */
function checkedTransfers(list, source) {
  const moved = new Set();
  for (const item of list) {
    const isObject = Object(item) === item;
    const isBuffer = kindOf(item) === 'ArrayBuffer';
    const mode = isObject ? modeOf(item) : undefined;
    if (isObject && (Object.hasOwn(item, pinKey) || (isBuffer && item.detached))) {
      if (isLenient) continue;
      throw cloneError('Cannot transfer object of unsupported type.');
    }
    if (source && item === source) throw cloneError('Transfer list contains source port');
    if (isObject && Port.of(item)?.isClosing) throw cloneError('MessagePort in transfer list is already detached');
    if (moved.has(item)) throw cloneError(`Transfer list contains duplicate ${item.constructor.name}`);
    if (isBuffer || (mode ?? 0) & kTransferable) moved.add(item);
    else if (!isLenient) throw cloneError('Found invalid value in transferList.');
    else if (!mode) throw cloneError('Found invalid object in transferList', 'ERR_INVALID_TRANSFER_OBJECT');
  }
  for (const item of moved) {
    for (const nested of item[symbols.messaging_transfer_list_symbol]?.() ?? []) moved.add(nested);
  }
  return moved;
}

/** @type {(object: any, isMoved: boolean, copy: (value: unknown) => unknown) => Parcel} */
function pack(object, isMoved, copy) {
  if (object[cloneKey]) return { same: object[cloneKey]() };
  const port = Port.of(object);
  if (port) return { port: port.handOver() };
  const method = (isMoved && object[symbols.messaging_transfer_symbol]) || object[symbols.messaging_clone_symbol];
  const { data, deserializeInfo } = method.call(object);
  return { maker: deserializeInfo, state: copy(data) };
}

/** @type {(root: unknown, transfer: unknown[], source?: object) => Message} */
function serialize(root, transfer, source) {
  const moved = checkedTransfers(transfer, source);
  const buffers = [...moved].filter((item) => kindOf(item) === 'ArrayBuffer');
  /** @type {Map<unknown, any>} */
  const places = new Map([...moved].filter((item) => !buffers.includes(item)).map((item) => [item, {}]));
  const copies = new Map(places);
  const copyOwn = (/** @type {object} */ object) => {
    const mode = modeOf(object);
    if (mode === undefined) return object === require('../process/process').env ? { ...object } : undefined;
    if (mode & kCloneable) return places.set(object, {}).get(object);
    if (mode === 0) throw cloneError(`Cannot ${isLenient ? 'transfer' : 'clone'} object of unsupported type.`);
    const message = 'Object that needs transfer was found in message but not listed in transferList';
    throw cloneError(message, 'ERR_MISSING_TRANSFERABLE_IN_TRANSFER_LIST');
  };
  const value = clone({ cloneError, copyOwn }, root, buffers, copies);
  if (places.size === 0) return { value };
  const parcels = new Map();
  const copy = (/** @type {unknown} */ data) => clone({ cloneError, copyOwn }, data, [], copies);
  for (const [object, place] of places) parcels.set(place, pack(object, moved.has(object), copy));
  return { value, parcels };
}

/** @param {Parcel} parcel */
function shellOf({ port, maker, same }) {
  if (maker === undefined) return port?.open() ?? same;
  const [id, name] = maker.split(':');
  const Type = binding('library').has(id) ? load(id)[name] : undefined;
  if (!Type?.prototype?.[symbols.messaging_deserialize_symbol]) throw new Error(`Unknown deserialize spec ${maker}`);
  return new Type();
}

/** @type {(message: Message, isShared?: boolean) => unknown} */
function deserialize({ value, parcels }, isShared = false) {
  if (!parcels) return isShared ? clone({ cloneError }, value) : value;
  /** @type {Map<unknown, any>} */
  const copies = new Map([...parcels].map(([place, parcel]) => [place, shellOf(parcel)]));
  for (const [place, { maker, state }] of parcels) {
    if (maker === undefined) continue;
    copies.get(place)[symbols.messaging_deserialize_symbol](clone({ cloneError }, state, [], copies));
  }
  return clone({ cloneError }, value, [], copies);
}

module.exports = { deserialize, serialize };
