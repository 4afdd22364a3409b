// The file system that a program sees: its root as `/app`, an empty `/tmp`, and over them its own changes, in memory.
'use strict';

const { folderOf } = require('./paths');

const files = binding('files');

/** A file or a folder. A descriptor keeps it when its path is renamed or removed. */
class Entry {
  /** @type {Uint8Array | undefined} The content and room to grow. Undefined until a file on disk is read. */
  #room;
  #source;

  /**
   * @param {string} path
   * @param {{ isFolder: boolean, size?: number }} facts A size says that the file is the one on disk.
   */
  constructor(path, { isFolder, size }) {
    this.path = this.#source = path;
    this.isFolder = isFolder;
    this.size = isFolder ? 4096 : size ?? 0;
    if (size === undefined) this.#room = new Uint8Array(0);
  }

  /** A view of the content, which later writes change. */
  get bytes() {
    this.#room ??= new Uint8Array(files.read(this.#source) ?? new ArrayBuffer(0));
    return this.#room.subarray(0, this.size);
  }

  /** @param {number} size */
  resize(size) {
    const { bytes } = this;
    if (size > bytes.buffer.byteLength) {
      this.#room = new Uint8Array(Math.max(size, 2 * bytes.length));
      this.#room.set(bytes);
    }
    bytes.fill(0, size);
    this.size = size;
  }

  /**
   * @param {Uint8Array} bytes
   * @param {number} start
   */
  write(bytes, start) {
    this.resize(Math.max(start + bytes.length, this.size));
    this.bytes.set(bytes, start);
  }
}

/** @type {Map<string, Entry | undefined>} The paths that have been found, made or removed. */
const entries = new Map(['/', '/tmp'].map((path) => [path, new Entry(path, { isFolder: true })]));
/** @type {Map<string, Set<string>>} For each folder, the names that the program has put there. */
const addedNames = new Map([['/', new Set(['app', 'tmp'])]]);

/** @param {string} path */
function find(path) {
  if (!entries.has(path)) {
    const facts = files.stat(path);
    entries.set(path, facts && new Entry(path, facts));
  }
  return entries.get(path);
}

/**
 * @param {string} path
 * @param {Entry} entry
 */
function put(path, entry) {
  const folder = folderOf(path);
  addedNames.set(folder, (addedNames.get(folder) ?? new Set()).add(path.slice(path.lastIndexOf('/') + 1)));
  entries.set(path, Object.assign(entry, { path }));
  return entry;
}

/**
 * Why nothing can lie at a path, if the folder above it is the cause.
 * @param {string} path
 * @returns {'ENOENT' | 'ENOTDIR' | undefined}
 */
function faultOfParent(path) {
  if (path === '') return 'ENOENT';
  const parent = find(folderOf(path));
  if (!parent) return faultOfParent(folderOf(path)) ?? 'ENOENT';
  return parent.isFolder ? undefined : 'ENOTDIR';
}

/** @param {string} path */
const makeFile = (path) => put(path, new Entry(path, { isFolder: false }));

/**
 * The folders that making `path` would make, the highest first.
 * @param {string} path
 * @returns {string[]}
 */
const missingFolders = (path) => (find(path) ? [] : [...missingFolders(folderOf(path)), path]);

/**
 * Makes a folder and those above it, and gives the first that it made.
 * @param {string} path
 */
function makeFolders(path) {
  const missing = missingFolders(path);
  for (const folder of missing) put(folder, new Entry(folder, { isFolder: true }));
  return missing[0];
}

/** @type {(folder: string, name: string) => string} */
const pathIn = (folder, name) => `${folder === '/' ? '' : folder}/${name}`;

/** @param {string} folder */
function namesIn(folder) {
  const names = new Set([...(files.list(folder) ?? []), ...(addedNames.get(folder) ?? [])]);
  return [...names].filter((name) => find(pathIn(folder, name))).sort();
}

/**
 * Moves a file or a whole folder, or with no destination removes it.
 * @param {string} from
 * @param {string} [to]
 */
function move(from, to) {
  const entry = /** @type {Entry} */ (find(from));
  if (to) put(to, entry);
  for (const name of entry.isFolder ? namesIn(from) : []) move(pathIn(from, name), to && pathIn(to, name));
  entries.set(from, undefined);
}

module.exports = { Entry, faultOfParent, find, makeFile, makeFolders, missingFolders, move, namesIn, pathIn };
