// The operations of `fs` on open files, in their synchronous form.
'use strict';

const { validateInteger } = require('../validate');
const { buffers, bytesToWrite, fileError, placeOf } = require('./arguments');
const store = require('./store');

/**
 * @typedef {object} OpenFile
 * @property {string} path
 * @property {string} flags
 * @property {number} position
 * @property {import('./store').Entry} entry As last seen, for use after the path is removed.
 */

/** @type {Map<number, OpenFile>} */
const openFiles = new Map();
/** Node's own descriptors take the numbers below. */
const firstDescriptor = 17;

/**
 * Throws unless the folder that `place` lies in exists.
 * @param {import('./arguments').Place} place
 * @param {(code: 'ENOENT' | 'ENOTDIR') => Error} failure
 */
function requireParent(place, failure) {
  const parent = place.absolute && store.look(store.parentOf(place.absolute));
  if (!parent || !parent.isFolder) throw failure(parent ? 'ENOTDIR' : 'ENOENT');
}

/**
 * Finds, makes or empties a file as `open` does.
 * @param {unknown} path
 * @param {unknown} flags
 * @returns {OpenFile}
 */
function openFile(path, flags) {
  const place = placeOf(path);
  if (typeof flags !== 'string' || !/^[rwa][xs]?\+?$/.test(flags)) unsupported(`the file flag ${flags}`);
  const failure = (/** @type {any} */ code) => fileError(code, 'open', place);
  const isExclusive = flags.includes('x');
  const found = flags[0] === 'r' || isExclusive ? store.look(place.absolute) : store.latest(place.absolute);
  if (!found) requireParent(place, failure);
  if (!found && flags[0] === 'r') throw failure('ENOENT');
  if (found && isExclusive) throw failure('EEXIST');
  if (found?.isFolder && flags !== 'r') throw failure('EISDIR');
  if (found && flags[0] !== 'w') return { path: place.absolute, flags, position: 0, entry: found };
  store.write(place.absolute, new Uint8Array(0));
  return { path: place.absolute, flags, position: 0, entry: { isFolder: false, size: 0, bytes: new Uint8Array(0) } };
}

/**
 * @param {any} descriptor
 * @param {string} syscall
 */
function fileOf(descriptor, syscall) {
  validateInteger(descriptor, 'fd', 0, 2 ** 31 - 1);
  if (descriptor <= 2) unsupported(`fs.${syscall} on descriptor ${descriptor}`);
  const file = openFiles.get(descriptor);
  if (file === undefined) throw fileError('EBADF', syscall);
  file.entry = (syscall === 'read' ? store.look(file.path) : store.latest(file.path)) ?? file.entry;
  return file;
}

/**
 * @param {OpenFile} file
 * @param {number} length
 * @param {unknown} position A place to read at without moving on.
 */
function readBytes(file, length, position) {
  if (file.entry.isFolder) throw fileError('EISDIR', 'read');
  if (!/[r+]/.test(file.flags)) throw fileError('EBADF', 'read');
  const start = typeof position === 'number' && position >= 0 ? position : file.position;
  const bytes = store.contentOf(file.entry).subarray(start, start + length);
  if (start !== position) file.position += bytes.length;
  return bytes;
}

/** Contents whose buffer has room after them that nothing else uses. */
const growable = new WeakSet();

/**
 * A longer content that starts with `old`, which stays as it is. Appending thus takes time by what it adds.
 * @param {Uint8Array} old
 * @param {number} size
 */
function grown(old, size) {
  const hasRoom = growable.delete(old) && size <= old.buffer.byteLength;
  const content = new Uint8Array(hasRoom ? old.buffer : new ArrayBuffer(Math.max(size, 2 * old.length)), 0, size);
  if (!hasRoom) content.set(old);
  growable.add(content);
  return content;
}

/**
 * @param {OpenFile} file
 * @param {Uint8Array} bytes
 * @param {unknown} [position]
 */
function writeBytes(file, bytes, position) {
  if (file.flags === 'r') throw fileError('EBADF', 'write');
  const old = store.bytesOf(file.entry);
  const isPlaced = typeof position === 'number' && position >= 0;
  const start = file.flags[0] === 'a' ? old.length : isPlaced ? position : file.position;
  const content = grown(start < old.length ? old.slice() : old, Math.max(start + bytes.length, old.length));
  content.set(bytes, start);
  file.entry = { isFolder: false, size: content.length, bytes: content };
  if (store.latest(file.path)) store.write(file.path, content, true);
  if (!isPlaced) file.position = start + bytes.length;
  return bytes.length;
}

/**
 * @param {OpenFile} file
 * @param {number} size
 */
function resize(file, size) {
  const content = new Uint8Array(size);
  content.set(store.bytesOf(file.entry).subarray(0, size));
  store.write(file.path, content, true);
}

/**
 * Writing to descriptor 1 or 2 is the usual way to print with no tick.
 * @param {number} descriptor
 * @param {Uint8Array} bytes
 * @param {unknown} [position]
 */
function writeTo(descriptor, bytes, position) {
  if (descriptor !== 1 && descriptor !== 2) return writeBytes(fileOf(descriptor, 'write'), bytes, position);
  binding('process').write(binding('engine').decodeUtf8(bytes), descriptor === 2);
  return bytes.length;
}

/** @type {Record<string, (...values: any[]) => unknown>} */
const operations = {
  open(path, flags) {
    const file = openFile(path, flags ?? 'r');
    let descriptor = firstDescriptor;
    while (openFiles.has(descriptor)) descriptor++;
    openFiles.set(descriptor, file);
    return descriptor;
  },
  close(descriptor) {
    fileOf(descriptor, 'close');
    openFiles.delete(descriptor);
  },
  read(descriptor, buffer, ...rest) {
    const range = typeof rest[0] === 'object' ? rest[0] : { offset: rest[0], length: rest[1], position: rest[2] };
    const offset = range?.offset ?? 0;
    const bytes = readBytes(fileOf(descriptor, 'read'), range?.length ?? buffer.byteLength - offset, range?.position);
    new Uint8Array(buffer.buffer, buffer.byteOffset, buffer.byteLength).set(bytes, offset);
    return bytes.length;
  },
  write(descriptor, data, ...rest) {
    if (typeof data === 'string') return writeTo(descriptor, bytesToWrite(data, rest[1]), rest[0]);
    const range = typeof rest[0] === 'object' ? rest[0] : { offset: rest[0], length: rest[1], position: rest[2] };
    const bytes = bytesToWrite(data).subarray(range?.offset ?? 0);
    return writeTo(descriptor, bytes.subarray(0, range?.length ?? bytes.length), range?.position);
  },
  writev: (descriptor, pieces, position) => writeTo(descriptor, buffers().concat(pieces), position),
  fstat: (descriptor) => new (require('./stats').Stats)(fileOf(descriptor, 'fstat').entry),
  ftruncate: (descriptor, size) => resize(fileOf(descriptor, 'ftruncate'), size ?? 0),
  fsync: (descriptor) => void fileOf(descriptor, 'fsync'),
  fdatasync: (descriptor) => void fileOf(descriptor, 'fdatasync'),
};

module.exports = { fileOf, openFile, operations, readBytes, requireParent, resize, writeBytes, writeTo };
