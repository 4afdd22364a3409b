// The operations that open a file, use it and close it: their steps, and their pool requests on each version.
'use strict';

const { buffers, bytesToWrite, fileError, optionsOf, placeOf } = require('./arguments');
const { OpenFile, faultOfOpening, onDescriptor, touchesOfOpening, writeTo } = require('./descriptors');
const store = require('./store');

/** @typedef {import('./races').Work} Work */
/** @typedef {InstanceType<typeof OpenFile>} File */

const kibibyte = 1024;
const isOneRequest = binding('pool').hasWholeFileRequests();

/**
 * @param {import('./arguments').Place} place
 * @param {string} flags
 * @param {((file: File) => unknown)[]} actions
 * @param {(isPromised: boolean) => number} trips Its requests if the file opens.
 * @returns {Work}
 */
function onPath(place, flags, actions, trips) {
  /** @type {File} */
  let file;
  const open = () => void (file = new OpenFile(place, flags));
  return {
    ...touchesOfOpening(place, flags),
    steps: [open, ...actions.map((action) => () => action(file))],
    trips: (isPromised) => (!file && faultOfOpening(place, flags) ? 1 : trips(isPromised)),
  };
}

/**
 * @param {Uint8Array} bytes
 * @param {string} [encoding]
 */
function decode(bytes, encoding) {
  if (/^utf-?8$/.test(encoding ?? '')) return binding('engine').decodeUtf8(bytes);
  return encoding ? buffers().from(bytes).toString(encoding) : buffers().from(bytes);
}

/**
 * @param {number} size
 * @param {boolean} isPromised
 */
function readTrips(size, isPromised) {
  const oldChunk = isPromised ? 16 : 8;
  const reads = Math.max(Math.ceil(size / ((host.major < 12 ? oldChunk : 512) * kibibyte)), 1);
  if (isOneRequest) return reads === 1 ? 1 : reads + 2;
  return reads + (host.major < 12 && isPromised && size > 0 ? 4 : 3);
}

/**
 * @param {any} source A path or a descriptor.
 * @param {unknown} options
 * @returns {Work}
 */
function readFile(source, options) {
  const { encoding, flag = 'r', signal } = optionsOf(options);
  const place = typeof source === 'number' ? undefined : placeOf(source);
  let size = 0;
  const measure = (/** @type {File} */ { entry }) => {
    if (entry.isFolder && host.major >= 26) throw fileError('EISDIR', 'read', place);
    size = entry.size;
  };
  // It reads no more than it measured, unless that was nothing.
  const read = (/** @type {File} */ file) => decode(file.read(size || Infinity), encoding);
  if (!place) {
    const heedsSignal = (/** @type {boolean} */ _isPromised, /** @type {number} */ taken) => taken === 1;
    return { ...onDescriptor(source, 'read', 'sees', measure, read), trips: () => 2, signal, heedsSignal };
  }
  const trips = (/** @type {boolean} */ isPromised) => readTrips(store.find(place.absolute)?.size ?? 0, isPromised);
  return {
    ...onPath(place, flag, [measure, read], trips),
    isOneRequest,
    signal,
    heedsSignal: (isPromised, taken, left) => isOneRequest || (left > 1 && (isPromised || taken > 1)),
  };
}

/**
 * @param {string} usualFlag
 * @returns {(target: any, data: unknown, options: unknown) => Work}
 */
const writeAs = (usualFlag) => (target, data, options) => {
  const { encoding, flag = usualFlag, flush, signal } = optionsOf(options);
  const bytes = bytesToWrite(data, encoding);
  if (typeof target === 'number') {
    const work = writeTo(target, bytes);
    return { ...work, steps: [() => void work.steps[0]()], signal };
  }
  const place = placeOf(target);
  const flushes = Boolean(flush) && host.major >= 20;
  /** @param {boolean} isPromised */
  function trips(isPromised) {
    const writes = isPromised ? Math.ceil(bytes.length / ((host.major < 12 ? 16 : 512) * kibibyte)) : 1;
    return isOneRequest && writes <= 1 && !flushes ? 1 : writes + (flushes ? 3 : 2);
  }
  return {
    ...onPath(place, flag, [(file) => void file.write(bytes)], trips),
    changes: [place.absolute],
    appends: flag === 'a',
    isOneRequest: isOneRequest && !flushes,
    signal,
    heedsSignal: (_isPromised, _taken, left) => isOneRequest || left > 1,
  };
};

/**
 * @param {unknown} path
 * @param {number} [size]
 * @returns {Work}
 */
function truncate(path, size) {
  const place = placeOf(path);
  return { ...onPath(place, 'r+', [({ entry }) => entry.resize(size ?? 0)], () => 3), changes: [place.absolute] };
}

module.exports = { appendFile: writeAs('a'), readFile, truncate, writeFile: writeAs('w') };
