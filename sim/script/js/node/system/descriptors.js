// Open files, and the table of their descriptors.
'use strict';

const { isTracked } = require('../../shared/tracker');
const { create, locate, permitted } = require('./file_calls');
const { touch } = require('./file_times');
const { Entry, fail, kinds } = require('./files');
const { tellChange } = require('./watches');

/** @typedef {InstanceType<typeof Entry>} Inode */

/** Linux's flags of `open`. */
const flag = {
  access: 3, write: 1, create: 0o100, exclusive: 0o200, truncate: 0o1000, append: 0o2000, folder: 0o200000,
  noFollow: 0o400000,
};
/** Node's own descriptors take the numbers below. */
const firstDescriptor = 17;
const mostSize = 2 ** 30;

class OpenFile {
  position = 0;
  isClosed = false;

  /**
   * @param {Inode} entry
   * @param {number} flags
   */
  constructor(entry, flags) {
    this.entry = entry;
    this.flags = flags;
  }

  /** @type {(length: number, position?: number) => Uint8Array} A position of 0 or more leaves its own alone. */
  read(length, position = -1) {
    if ((this.flags & flag.access) === flag.write) fail('EBADF');
    if (this.entry.isFolder) fail('EISDIR');
    const start = position < 0 ? this.position : position;
    const bytes = this.entry.bytes.subarray(start, start + length);
    if (position < 0) this.position += bytes.length;
    return bytes;
  }

  /** @type {(bytes: Uint8Array, position?: number) => number} */
  write(bytes, position = -1) {
    const { entry, flags } = this;
    if ((flags & flag.access) === 0) fail('EBADF');
    if (entry.kind !== kinds.file || bytes.length === 0) return bytes.length;
    const start = flags & flag.append ? entry.size : position < 0 ? this.position : position;
    modify(entry, start + bytes.length, () => entry.write(bytes, start));
    if (position < 0) this.position = start + bytes.length;
    return bytes.length;
  }

  /** @param {number} size */
  truncate(size) {
    const { entry } = this;
    if ((this.flags & flag.access) === 0 || entry.kind !== kinds.file || size < 0) fail('EINVAL');
    modify(entry, size, () => entry.resize(size));
  }
}

/** @type {(entry: Inode, size: number, change: () => void) => void} */
function modify(entry, size, change) {
  if (size > mostSize) unsupported('a file of more than 1 GiB', 'use a smaller one');
  change();
  touch(entry, 'change');
  tellChange(entry, 'modify');
}

/** Descriptor 1 or 2, which is a pipe. */
class Output extends OpenFile {
  /** @param {1 | 2} descriptor */
  constructor(descriptor) {
    const name = `/dev/fd/${descriptor}`;
    super(Object.assign(new Entry(kinds.pipe, 0o600), { name, identity: name }), flag.write);
    this.isError = descriptor === 2;
  }

  /** @type {OpenFile['write']} */
  write(bytes, position = -1) {
    if (position >= 0) fail('ESPIPE');
    binding('process').write(binding('engine').decodeUtf8(bytes), this.isError);
    return bytes.length;
  }
}

/** @type {(OpenFile | undefined)[]} */
const table = [undefined, new Output(1), new Output(2)];

/** @type {Record<string, number>} */
const standardPaths = Object.setPrototypeOf({ '/dev/stdin': 0, '/dev/stdout': 1, '/dev/stderr': 2 }, null);

/** @type {(path: string, flags: number) => import('./files').Place} Where `open` would succeed, with no effect. */
function admit(path, flags) {
  const isExclusive = flags & flag.create && flags & flag.exclusive;
  const place = locate(path, !isExclusive && !(flags & flag.noFollow));
  const { entry } = place;
  const rights = [4, 2, 6, 6][flags & flag.access] | (flags & flag.truncate ? 2 : 0);
  if (place.fault || (!entry && !(flags & flag.create))) fail(place.fault ?? 'ENOENT');
  if (entry && isExclusive) fail('EEXIST');
  if (entry?.kind === kinds.link) fail('ELOOP');
  if (entry ? entry.isFolder && (rights & 2 || flags & flag.create) : path.endsWith('/')) fail('EISDIR');
  if (flags & flag.folder && !entry?.isFolder) fail('ENOTDIR');
  permitted(entry ?? place.folder, entry ? rights : 2);
  if (entry?.kind === kinds.socket) fail('ENXIO');
  return place;
}

/** @type {(path: string, flags: number, mode?: number) => OpenFile} */
function open(path, flags, mode = 0o666) {
  if (path in standardPaths) return fileOf(standardPaths[path]);
  const place = admit(path, flags);
  const entry = place.entry ?? create(place, kinds.file, mode);
  if (place.entry?.kind === kinds.file && flags & flag.truncate) modify(entry, 0, () => entry.resize(0));
  return new OpenFile(entry, flags);
}

/**
 * Gives it the lowest descriptor that is free. Any two calls race for that, so a search without time leaves it open.
 * @param {OpenFile} file
 */
function install(file) {
  if (isTracked) return binding('tracker').tokenFor(file);
  let descriptor = firstDescriptor;
  while (table[descriptor]) descriptor++;
  table[descriptor] = file;
  return descriptor;
}

/** @param {number} descriptor */
function peek(descriptor) {
  if (descriptor === 0) unsupported('reading standard input', 'put the input in a file beside the program');
  if (!isTracked || descriptor <= 2) return table[descriptor];
  const file = /** @type {OpenFile | undefined} */ (binding('tracker').objectOf(descriptor));
  // Which file has a number that is closed or made up depends on the order.
  return file && !file.isClosed ? file : binding('tracker').needTime();
}

/** @type {(descriptor: number) => OpenFile} */
const fileOf = (descriptor) => peek(descriptor) ?? fail('EBADF');

/** @param {number} descriptor */
function close(descriptor) {
  const file = fileOf(descriptor);
  if (descriptor <= 2) unsupported(`closing descriptor ${descriptor}`, 'leave the standard streams open');
  file.isClosed = true;
  if (isTracked) return;
  table[descriptor] = undefined;
  while (!table.at(-1)) table.pop();
}

module.exports = { OpenFile, admit, close, fileOf, flag, install, open, peek, standardPaths };
