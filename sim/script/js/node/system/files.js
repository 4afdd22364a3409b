// The file system that a program sees: its root as `/app`, an empty `/tmp`, and over them its own changes, in memory.
'use strict';

const { fillIn, isTracked } = require('../../shared/tracker');
const { own } = require('./paths');

const files = binding('files');

/** The kinds of entry, as the high bits of a mode. */
const kinds = { file: 0o100000, folder: 0o40000, link: 0o120000, device: 0o20000, pipe: 0o10000, socket: 0o140000 };
const user = 1000;
const mostLinks = 40;
/** A larger file on disk is kept once it has been read, since it is read in pieces. */
const mostUncached = 64 * 1024;

/** What a system call throws. The binding makes Node's error of it. */
class Fault {
  /** @param {string} code */
  constructor(code) {
    this.code = code;
  }
}

/** @type {(code: string) => never} */
function fail(code) {
  throw new Fault(code);
}

/** @type {(folder: string, name: string) => string} */
const pathIn = (folder, name) => `${folder === '/' ? '' : folder}/${name}`;

/** @typedef {{ entry?: Entry, uses: number }} Slot What a name in a folder leads to, and how often it was given. */

/** An inode. A descriptor keeps it when its path is renamed or removed. */
class Entry {
  /** @type {Uint8Array | undefined} The content and room to grow. Undefined while the file on disk serves. */
  #room;
  /** @type {string[]} Sorted, so that the order in which they came is no part of the state. */
  #names = [];
  /** @type {Slot[]} One for each. */
  #slots = [];
  /** @type {Entry} */
  parent = this;
  name = '';
  /** Tells it from all others, whatever order they were made in. */
  identity = '';
  links = 1;
  uid = user;
  gid = user;
  target = '';
  /** @type {{ access?: number, change?: number, status?: number, birth?: number }} Each change makes a new one. */
  times = { access: undefined, change: undefined, status: undefined, birth: undefined };

  /** @type {string | undefined} Its path in the root, if it comes from there. */
  source;

  /**
   * @param {number} kind
   * @param {number} mode
   */
  constructor(kind, mode) {
    this.kind = kind;
    this.mode = mode;
    this.size = this.isFolder ? 4096 : 0;
  }

  get isFolder() {
    return this.kind === kinds.folder;
  }

  /** @returns {string} Of its hard links, the one that was made or renamed last. */
  get path() {
    return this.parent === this ? this.name || '/' : pathIn(this.parent.path, this.name);
  }

  /** A view of the content, which later writes change. */
  get bytes() {
    if (this.size > mostUncached && !this.#room) fillIn(() => (this.#room = this.whole));
    return this.whole;
  }

  /** The same for a single read, which leaves no copy of a file on disk in the state that a search compares. */
  get whole() {
    const room = this.#room ?? new Uint8Array((this.source && files.read(this.source)) || new ArrayBuffer(0));
    return room.subarray(0, this.size);
  }

  /** @param {number} size */
  resize(size) {
    const { bytes } = this;
    this.#room ??= bytes;
    if (size > this.#room.length) {
      this.#room = new Uint8Array(Math.max(size, 2 * bytes.length));
      this.#room.set(bytes);
    }
    bytes.fill(0, size);
    this.size = size;
  }

  /** @type {(bytes: Uint8Array, start: number) => void} */
  write(bytes, start) {
    this.resize(Math.max(start + bytes.length, this.size));
    this.bytes.set(bytes, start);
  }

  /** @type {(name: string, makes: boolean) => Slot | undefined} */
  #slot(name, makes) {
    const names = this.#names;
    let [low, high] = [0, names.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (names[middle] < name) low = middle + 1;
      else high = middle;
    }
    // To find that a name is not there is a use of its slot too.
    return names[low] === name ? this.#slots[low] : fillIn(() => this.#addSlot(low, name, makes || isTracked));
  }

  /** @type {(place: number, name: string, makes: boolean) => Slot | undefined} */
  #addSlot(place, name, makes) {
    const source = this.source && pathIn(this.source, name);
    const facts = source && files.stat(source);
    if (!facts && !makes) return undefined;
    const entry = facts
      ? new Entry(facts.isFolder ? kinds.folder : kinds.file, facts.isFolder ? 0o755 : 0o644)
      : undefined;
    if (entry && facts) {
      Object.assign(entry, { source, identity: source, parent: this, name }, !facts.isFolder && { size: facts.size });
    }
    this.#names.splice(place, 0, name);
    this.#slots.splice(place, 0, { entry, uses: 0 });
    return this.#slots[place];
  }

  /** @param {string} name */
  child(name) {
    return this.#slot(name, false)?.entry;
  }

  /** @type {(name: string, entry: Entry | undefined) => void} Gives a name in this folder, or takes it away. */
  put(name, entry) {
    const slot = /** @type {Slot} */ (this.#slot(name, true));
    slot.entry = entry;
    binding('tracker').noteWrite(slot);
    binding('tracker').noteListing(this, true);
    if (entry && !entry.identity) {
      Object.assign(entry, { identity: `${this.identity}/${name}/${++slot.uses}`, parent: this, name });
    }
  }

  names() {
    binding('tracker').noteListing(this, false);
    const onDisk = (this.source && files.list(this.source)) || [];
    return [...new Set([...onDisk, ...this.#names])].filter((name) => this.child(name)).sort();
  }

  /** @param {number} rights Of 4 to read, 2 to write and 1 to search or run. */
  allows(rights) {
    return ((this.uid === user ? this.mode >> 6 : this.mode) & rights) === rights;
  }
}

const root = Object.assign(new Entry(kinds.folder, 0o755), { identity: '/' });
root.put('app', Object.assign(new Entry(kinds.folder, 0o755), { source: '/app' }));
root.put('tmp', Object.assign(new Entry(kinds.folder, 0o1777), { uid: 0, gid: 0 }));

/**
 * @typedef {object} Place Where a path leads.
 * @property {Entry} folder
 * @property {string} name
 * @property {Entry} [entry]
 * @property {string} [fault] Why it ends early, at `name`.
 * @property {string[]} rest The names after that.
 * @property {string[]} links The paths of the symbolic links on the way.
 */

/**
 * Walks a path as the kernel does.
 * @param {string} path
 * @param {boolean} follows Whether to follow a symbolic link at the end.
 * @returns {Place}
 */
function walk(path, follows) {
  const rest = (path.startsWith('/') ? path : `${own.folder}/${path}`).split('/').filter(Boolean);
  /** @type {Place} */
  const place = { folder: root, name: '', entry: root, rest, links: [] };
  const stop = (/** @type {string} */ fault) => Object.assign(place, { fault, entry: undefined });
  const wantsFolder = path.endsWith('/');
  if (path === '') return stop('ENOENT');
  while (rest.length > 0) {
    const folder = place.entry;
    if (!folder) return stop('ENOENT');
    if (!folder.isFolder) return stop('ENOTDIR');
    if (!folder.allows(1)) return stop('EACCES');
    const name = /** @type {string} */ (rest.shift());
    const entry = name === '.' ? folder : name === '..' ? folder.parent : folder.child(name);
    place.folder = folder;
    place.name = name;
    place.entry = entry;
    if (name.length > 255 || path.length > 4095) return stop('ENAMETOOLONG');
    if (entry?.kind !== kinds.link || (rest.length === 0 && !follows && !wantsFolder)) continue;
    if (place.links.push(pathIn(folder.path, name)) > mostLinks) return stop('ELOOP');
    rest.unshift('.', ...entry.target.split('/').filter(Boolean));
    place.entry = entry.target.startsWith('/') ? root : folder;
  }
  return wantsFolder && place.entry?.isFolder === false ? stop('ENOTDIR') : place;
}

/** @param {Place} place Its absolute path, with no symbolic link on the way. */
const pathOf = ({ folder, name, entry }) => (entry?.isFolder ? entry.path : pathIn(folder.path, name));

/** @param {string} path */
const find = (path) => binding('work').waive(() => walk(path, true).entry);

module.exports = { Entry, Fault, fail, find, kinds, pathIn, pathOf, user, walk };
