// Open files, and the operations of `fs` on their descriptors.
'use strict';

const { validateInteger } = require('../validate');
const { buffers, bytesToWrite, fileError, placeOf } = require('./arguments');
const store = require('./store');

/** @typedef {import('./arguments').Place} Place */
/** @typedef {import('./races').Work} Work */

/** @type {Map<number, OpenFile>} */
const openFiles = new Map();
/** Node's own descriptors take the numbers below. */
const firstDescriptor = 17;

const isPosition = (/** @type {unknown} */ value) => typeof value === 'number' && value >= 0;

/**
 * Why `open` would fail, if it would.
 * @param {Place} place
 * @param {string} flags
 */
function faultOfOpening({ absolute }, flags) {
  const found = store.find(absolute);
  if (!found) return store.faultOfParent(absolute) ?? (flags[0] === 'r' ? 'ENOENT' : undefined);
  if (flags.includes('x')) return 'EEXIST';
  return found.isFolder && flags !== 'r' ? 'EISDIR' : undefined;
}

/**
 * What opening a path touches.
 * @param {Place} place
 * @param {unknown} flags
 * @returns {Partial<Work>}
 */
function touchesOfOpening({ absolute }, flags) {
  if (typeof flags !== 'string' || !/^[rwa][xs]?\+?$/.test(flags)) unsupported(`the file flag ${flags}`);
  return flags[0] === 'r' ? { sees: [absolute] } : { changes: [absolute] };
}

class OpenFile {
  #flags;
  #position = 0;

  /**
   * Finds, makes or empties a file as `open` does.
   * @param {Place} place
   * @param {string} flags
   */
  constructor(place, flags) {
    const fault = faultOfOpening(place, flags);
    if (fault) throw fileError(fault, 'open', place);
    this.#flags = flags;
    this.entry = store.find(place.absolute) ?? store.makeFile(place.absolute);
    if (flags[0] === 'w') this.entry.resize(0);
  }

  /**
   * @param {number} length
   * @param {any} [position] A place to read at without moving on.
   */
  read(length, position) {
    if (this.entry.isFolder) throw fileError('EISDIR', 'read');
    if (!/[r+]/.test(this.#flags)) throw fileError('EBADF', 'read');
    const start = isPosition(position) ? position : this.#position;
    const bytes = this.entry.bytes.subarray(start, start + length);
    if (!isPosition(position)) this.#position += bytes.length;
    return bytes;
  }

  /**
   * @param {Uint8Array} bytes
   * @param {any} [position]
   */
  write(bytes, position) {
    if (this.#flags === 'r') throw fileError('EBADF', 'write');
    const wanted = isPosition(position) ? position : this.#position;
    const start = this.#flags[0] === 'a' ? this.entry.size : wanted;
    this.entry.write(bytes, start);
    if (!isPosition(position)) this.#position = start + bytes.length;
    return bytes.length;
  }
}

/**
 * Work on an open file. The calls on one descriptor race, since they share its position and may close it.
 * @param {any} descriptor
 * @param {string} syscall
 * @param {'sees' | 'changes'} use What it does to the file.
 * @param {...(file: OpenFile) => unknown} actions
 * @returns {Work}
 */
function onDescriptor(descriptor, syscall, use, ...actions) {
  validateInteger(descriptor, 'fd', 0, 2 ** 31 - 1);
  if (descriptor <= 2) unsupported(`fs.${syscall} on descriptor ${descriptor}`);
  const steps = actions.map((action) => () => {
    const file = openFiles.get(descriptor);
    if (file === undefined) throw fileError('EBADF', syscall);
    return action(file);
  });
  const touches = { sees: /** @type {string[]} */ ([]), changes: [`/dev/fd/${descriptor}`] };
  const path = openFiles.get(descriptor)?.entry.path;
  if (path) touches[use].push(path);
  return { ...touches, steps };
}

/**
 * Writing to descriptor 1 or 2 is the usual way to print with no tick.
 * @param {number} descriptor
 * @param {Uint8Array} bytes
 * @param {unknown} [position]
 * @returns {Work}
 */
function writeTo(descriptor, bytes, position) {
  if (descriptor !== 1 && descriptor !== 2) {
    return onDescriptor(descriptor, 'write', 'changes', (file) => file.write(bytes, position));
  }
  const print = () => {
    binding('process').write(binding('engine').decodeUtf8(bytes), descriptor === 2);
    return bytes.length;
  };
  return { steps: [print] };
}

/**
 * The part of a buffer that `read` or `write` means, and the place in the file.
 * @param {ArrayBufferView} buffer
 * @param {any[]} rest An object of options, or an offset, a length and a position.
 */
function rangeOf(buffer, [first, ...others]) {
  const given = typeof first === 'object' && first ? first : { offset: first, length: others[0], position: others[1] };
  const offset = given.offset ?? 0;
  const length = given.length ?? buffer.byteLength - offset;
  validateInteger(offset, 'offset', 0, buffer.byteLength);
  validateInteger(length, 'length', 0, buffer.byteLength - offset);
  return { view: new Uint8Array(buffer.buffer, buffer.byteOffset + offset, length), position: given.position };
}

/** @type {Record<string, (...values: any[]) => Work>} */
const operations = {
  open(path, given) {
    const place = placeOf(path);
    const flags = given ?? 'r';
    const open = () => {
      let descriptor = firstDescriptor;
      while (openFiles.has(descriptor)) descriptor++;
      openFiles.set(descriptor, new OpenFile(place, flags));
      return descriptor;
    };
    return { ...touchesOfOpening(place, flags), steps: [open] };
  },
  close(descriptor) {
    const work = onDescriptor(descriptor, 'close', 'sees', () => void openFiles.delete(descriptor));
    return { ...work, sees: [] };
  },
  read(descriptor, buffer, ...rest) {
    const { view, position } = rangeOf(buffer, rest);
    return onDescriptor(descriptor, 'read', 'sees', (file) => {
      const bytes = file.read(view.length, position);
      view.set(bytes);
      return bytes.length;
    });
  },
  write(descriptor, data, ...rest) {
    if (!ArrayBuffer.isView(data)) return writeTo(descriptor, bytesToWrite(data, rest[1]), rest[0]);
    const { view, position } = rangeOf(data, rest);
    return writeTo(descriptor, view, position);
  },
  writev: (descriptor, pieces, position) => writeTo(descriptor, buffers().concat(pieces), position),
  fstat: (descriptor) =>
    onDescriptor(descriptor, 'fstat', 'sees', ({ entry }) => new (require('./stats').Stats)(entry)),
  ftruncate: (descriptor, size) =>
    onDescriptor(descriptor, 'ftruncate', 'changes', ({ entry }) => entry.resize(size ?? 0)),
  fsync: (descriptor) => onDescriptor(descriptor, 'fsync', 'sees', () => {}),
  fdatasync: (descriptor) => onDescriptor(descriptor, 'fdatasync', 'sees', () => {}),
};

module.exports = { OpenFile, faultOfOpening, onDescriptor, operations, rangeOf, touchesOfOpening, writeTo };
