// Every modelled operation of `fs` in its synchronous form, from which the other two forms are made.
'use strict';

const { buffers, bytesToWrite, fileError, optionsOf, placeOf } = require('./arguments');
const descriptors = require('./descriptors');
const store = require('./store');

const { fileOf, openFile, readBytes, requireParent, resize, writeBytes, writeTo } = descriptors;

/** @typedef {import('./arguments').Place} Place */

let temporaryFolders = 0;

/**
 * @param {Place} place
 * @param {string} syscall
 * @param {Place} [destination]
 */
function existing(place, syscall, destination) {
  const entry = store.look(place.absolute);
  if (entry) return entry;
  requireParent(place, (code) => fileError(code, syscall, place, destination));
  throw fileError('ENOENT', syscall, place, destination);
}

/**
 * @param {Place} place
 * @param {string} syscall
 */
function namesInFolder(place, syscall) {
  if (!existing(place, syscall).isFolder) throw fileError('ENOTDIR', syscall, place);
  return store.namesIn(place.absolute);
}

/**
 * Moves a file or a whole folder, or with no destination removes it.
 * @param {string} from
 * @param {string} [to]
 */
function move(from, to) {
  const entry = store.latest(from);
  if (to) store.change(to, entry);
  for (const name of entry?.isFolder ? store.namesIn(from) : []) move(`${from}/${name}`, to && `${to}/${name}`);
  store.change(from, undefined);
}

/**
 * Makes a folder and those above it.
 * @param {string} path
 * @returns {string | undefined} The first that it made.
 */
function makeFolders(path) {
  if (store.latest(path)) return undefined;
  const first = makeFolders(store.parentOf(path));
  store.change(path, store.folder);
  return first ?? path;
}

/**
 * @param {string} syscall
 * @returns {(path: unknown, options?: { throwIfNoEntry?: boolean }) => unknown}
 */
function statAs(syscall) {
  return (path, options) => {
    if (options?.throwIfNoEntry === false && !store.look(placeOf(path).absolute)) return undefined;
    return new (require('./stats').Stats)(existing(placeOf(path), syscall));
  };
}

/**
 * @param {string} usualFlag
 * @returns {(file: unknown, data: unknown, options: unknown) => void}
 */
function writeAs(usualFlag) {
  return (file, data, options) => {
    const { encoding, flag = usualFlag } = optionsOf(options);
    const bytes = bytesToWrite(data, encoding);
    if (typeof file === 'number') writeTo(file, bytes);
    else writeBytes(openFile(file, flag), bytes);
  };
}

/** @type {Record<string, (...values: any[]) => any>} */
const operations = {
  ...descriptors.operations,
  readFile(file, options) {
    const { encoding, flag = 'r' } = optionsOf(options);
    const open = typeof file === 'number' ? fileOf(file, 'read') : openFile(file, flag);
    if (open.entry.isFolder && host.major >= 26) throw fileError('EISDIR', 'read', placeOf(file));
    const bytes = readBytes(open, Infinity, null);
    if (/^utf-?8$/.test(encoding)) return binding('engine').decodeUtf8(bytes);
    return encoding ? buffers().from(bytes).toString(encoding) : buffers().from(bytes);
  },
  writeFile: writeAs('w'),
  appendFile: writeAs('a'),
  stat: statAs('stat'),
  lstat: statAs('lstat'),
  access: (path) => void existing(placeOf(path), 'access'),
  chmod: (path) => void existing(placeOf(path), 'chmod'),
  truncate: (path, size) => resize(openFile(path, 'r+'), size ?? 0),
  realpath(path) {
    existing(placeOf(path), 'realpath');
    return placeOf(path).absolute;
  },
  readdir(path, options) {
    const place = placeOf(path);
    const { withFileTypes, recursive } = optionsOf(options);
    if (recursive) unsupported('fs.readdir with `recursive`');
    const names = namesInFolder(place, 'scandir');
    if (!withFileTypes) return names;
    const { Dirent } = require('./stats');
    const entryOf = (/** @type {string} */ name) => store.latest(`${place.absolute}/${name}`) ?? store.folder;
    return names.map((name) => new Dirent(entryOf(name), name, place.given));
  },
  mkdir(path, options) {
    const place = placeOf(path);
    const found = options?.recursive ? store.latest(place.absolute) : store.look(place.absolute);
    if (found && !(found.isFolder && options?.recursive)) throw fileError('EEXIST', 'mkdir', place);
    if (!options?.recursive) requireParent(place, (code) => fileError(code, 'mkdir', place));
    const first = makeFolders(place.absolute);
    return options?.recursive && host.major >= 14 ? first : undefined;
  },
  mkdtemp(prefix) {
    const path = `${prefix}${String(++temporaryFolders).padStart(6, 'X')}`;
    requireParent(placeOf(path), (code) => fileError(code, 'mkdtemp', placeOf(`${prefix}XXXXXX`)));
    makeFolders(placeOf(path).absolute);
    return path;
  },
  rmdir(path, options) {
    const place = placeOf(path);
    if (options?.recursive) unsupported('fs.rmdir with `recursive`');
    if (namesInFolder(place, 'rmdir').length > 0) throw fileError('ENOTEMPTY', 'rmdir', place);
    move(place.absolute);
  },
  unlink(path) {
    const place = placeOf(path);
    if (existing(place, 'unlink').isFolder) throw fileError('EISDIR', 'unlink', place);
    move(place.absolute);
  },
  rm(path, options) {
    const place = placeOf(path);
    if (options?.force && !store.look(place.absolute)) return;
    if (existing(place, 'lstat').isFolder && !options?.recursive) {
      const message = `Path is a directory: rm returned EISDIR (is a directory) ${place.given}`;
      throw Object.assign(fileError('EISDIR', 'rm', place), { code: 'ERR_FS_EISDIR', message });
    }
    move(place.absolute);
  },
  rename(oldPath, newPath) {
    const [from, to] = [placeOf(oldPath, 'oldPath'), placeOf(newPath, 'newPath')];
    const entry = existing(from, 'rename', to);
    requireParent(to, (code) => fileError(code, 'rename', from, to));
    if (from.absolute === to.absolute) return;
    if (to.absolute.startsWith(`${from.absolute}/`)) throw fileError('EINVAL', 'rename', from, to);
    const replaced = store.latest(to.absolute);
    if (replaced?.isFolder && !entry.isFolder) throw fileError('EISDIR', 'rename', from, to);
    if (replaced?.isFolder && store.namesIn(to.absolute).length > 0) throw fileError('ENOTEMPTY', 'rename', from, to);
    move(from.absolute, to.absolute);
  },
  copyFile(source, destination, mode) {
    const [from, to] = [placeOf(source, 'src'), placeOf(destination, 'dest')];
    const entry = existing(from, 'copyfile', to);
    requireParent(to, (code) => fileError(code, 'copyfile', from, to));
    if (entry.isFolder || store.latest(to.absolute)?.isFolder) throw fileError('EISDIR', 'copyfile', from, to);
    if (mode & 1 && store.look(to.absolute)) throw fileError('EEXIST', 'copyfile', from, to);
    store.change(to.absolute, entry);
  },
};

if (host.major < 14) delete operations.rm;

module.exports = { operations };
