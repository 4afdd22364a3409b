// Every modelled operation of `fs`, as the work from which its three forms are made. Those on paths stand here.
'use strict';

const { refuseOptions } = require('../refusing');
const { fileError, optionsOf, placeOf } = require('./arguments');
const descriptors = require('./descriptors');
const store = require('./store');
const wholeFiles = require('./whole_files');

/** @typedef {import('./arguments').Place} Place */
/** @typedef {import('./races').Work} Work */

let temporaryFolders = 0;

/**
 * @param {Place} place
 * @param {string} syscall
 * @param {Place} [destination]
 */
function existing(place, syscall, destination) {
  const entry = store.find(place.absolute);
  if (entry) return entry;
  throw fileError(store.faultOfParent(place.absolute) ?? 'ENOENT', syscall, place, destination);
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
 * An operation that is one system call on one path.
 * @param {string} name
 * @param {'sees' | 'lists' | 'changes'} use
 * @param {(place: Place, options: any) => unknown} action
 * @returns {(path: unknown, options?: any) => Work}
 */
const onPath = (name, use, action) => (path, options) => {
  refuseOptions(`fs.${name}`, options, 'bigint recursive');
  const place = placeOf(path);
  return { [use]: [place.absolute], steps: [() => action(place, options)] };
};

/** @param {string} syscall */
const requiring = (syscall) => onPath(syscall, 'sees', (place) => void existing(place, syscall));

/** @param {string} syscall */
function statAs(syscall) {
  return onPath(syscall, 'sees', (place, options) => {
    if (options?.throwIfNoEntry === false && !store.find(place.absolute)) return undefined;
    return new (require('./stats').Stats)(existing(place, syscall));
  });
}

const readdir = onPath('readdir', 'lists', (place, options) => {
  const { withFileTypes } = optionsOf(options);
  const names = namesInFolder(place, 'scandir');
  if (!withFileTypes) return names;
  const { Dirent } = require('./stats');
  const entryOf = (/** @type {string} */ name) => existing(placeOf(store.pathIn(place.absolute, name)), 'scandir');
  return names.map((name) => new Dirent(entryOf(name), name, place.given));
});

/**
 * @param {unknown} path
 * @param {any} [options]
 * @returns {Work}
 */
function mkdir(path, options) {
  const place = placeOf(path);
  const isRecursive = Boolean(options?.recursive);
  const make = () => {
    const found = store.find(place.absolute);
    if (found && !(found.isFolder && isRecursive)) throw fileError('EEXIST', 'mkdir', place);
    const fault = !found && store.faultOfParent(place.absolute);
    if (fault === 'ENOTDIR' || (fault && !isRecursive)) throw fileError(fault, 'mkdir', place);
    const first = store.makeFolders(place.absolute);
    return isRecursive && host.major >= 14 ? first : undefined;
  };
  const missing = isRecursive ? store.missingFolders(place.absolute) : [];
  // It climbs to the first folder that it can make and comes down again. A folder that is there takes a `stat`.
  const trips = missing.length > 0 ? 2 * missing.length - 1 : 2;
  return { changes: [missing[0] ?? place.absolute], steps: [make], trips: () => (isRecursive ? trips : 1) };
}

/**
 * @param {string} prefix
 * @returns {Work}
 */
function mkdtemp(prefix) {
  const place = placeOf(`${prefix}${String(++temporaryFolders).padStart(6, 'X')}`);
  const make = () => {
    const fault = store.faultOfParent(place.absolute);
    if (fault) throw fileError(fault, 'mkdtemp', placeOf(`${prefix}XXXXXX`));
    store.makeFolders(place.absolute);
    return place.given;
  };
  return { changes: [place.absolute], steps: [make] };
}

/**
 * The longest chain of requests that removes `path`. A folder's entries are removed side by side.
 * @param {string} path
 * @returns {number}
 */
function removalTrips(path) {
  const entry = store.find(path);
  if (!entry) return 1;
  const inner = (entry.isFolder ? store.namesIn(path) : []).map((name) => removalTrips(store.pathIn(path, name)));
  return inner.length === 0 ? 2 : 4 + inner.reduce((most, trips) => Math.max(most, trips));
}

/**
 * @param {unknown} path
 * @param {{ force?: boolean, recursive?: boolean }} [options]
 * @returns {Work}
 */
function rm(path, { force, recursive } = {}) {
  const place = placeOf(path);
  const isAllowed = (entry = store.find(place.absolute)) => (entry ? recursive || !entry.isFolder : force);
  const check = () => {
    if (isAllowed() || !existing(place, 'lstat')) return;
    const message = `Path is a directory: rm returned EISDIR (is a directory) ${place.given}`;
    throw Object.assign(fileError('EISDIR', 'rm', place), { code: 'ERR_FS_EISDIR', message });
  };
  const remove = () => void (store.find(place.absolute) && store.move(place.absolute));
  const trips = () => (isAllowed() ? 1 + removalTrips(place.absolute) : 1);
  return { changes: [place.absolute], steps: [check, remove], trips };
}

/**
 * @param {unknown} oldPath
 * @param {unknown} newPath
 * @returns {Work}
 */
function rename(oldPath, newPath) {
  const [from, to] = [placeOf(oldPath, 'oldPath'), placeOf(newPath, 'newPath')];
  const failure = (/** @type {import('../system').SystemCode} */ code) => fileError(code, 'rename', from, to);
  const move = () => {
    const entry = existing(from, 'rename', to);
    const replaced = store.find(to.absolute);
    const fault = store.faultOfParent(to.absolute);
    if (fault) throw failure(fault);
    if (replaced === entry) return;
    if (to.absolute.startsWith(`${from.absolute}/`)) throw failure('EINVAL');
    if (replaced && replaced.isFolder !== entry.isFolder) throw failure(entry.isFolder ? 'ENOTDIR' : 'EISDIR');
    if (replaced?.isFolder && store.namesIn(to.absolute).length > 0) throw failure('ENOTEMPTY');
    store.move(from.absolute, to.absolute);
  };
  return { changes: [from.absolute, to.absolute], steps: [move] };
}

/**
 * @param {unknown} source
 * @param {unknown} destination
 * @returns {Work}
 */
function copyFile(source, destination, mode = 0) {
  const [from, to] = [placeOf(source, 'src'), placeOf(destination, 'dest')];
  const copy = () => {
    const entry = existing(from, 'copyfile', to);
    const flags = mode & 1 ? 'wx' : 'w';
    const fault = entry.isFolder ? 'EISDIR' : descriptors.faultOfOpening(to, flags);
    if (fault) throw fileError(fault, 'copyfile', from, to);
    if (from.absolute !== to.absolute) new descriptors.OpenFile(to, flags).write(entry.bytes);
  };
  return { sees: [from.absolute], changes: [to.absolute], steps: [copy] };
}

/**
 * The callback form looks at each part of the path in turn.
 * @param {unknown} path
 * @returns {Work}
 */
function realpath(path) {
  const place = placeOf(path);
  const trips = (/** @type {boolean} */ isPromised) => (isPromised ? 1 : place.absolute.split('/').length - 1);
  return { sees: [place.absolute], steps: [() => existing(place, 'realpath').path], trips };
}

/** @type {Record<string, (...values: any[]) => Work>} */
const operations = {
  ...descriptors.operations,
  ...wholeFiles,
  ...(host.major >= 14 && { rm }),
  // Permissions are not kept: the program may read and write all that it sees.
  access(path, mode) {
    if (mode & 1) unsupported('fs.access with X_OK');
    return requiring('access')(path);
  },
  chmod(path, mode) {
    const bits = typeof mode === 'string' ? parseInt(mode, 8) : mode;
    if ((bits & 0o600) !== 0o600) unsupported("fs.chmod that takes away the owner's rights");
    return requiring('chmod')(path);
  },
  copyFile,
  lstat: statAs('lstat'),
  mkdir,
  mkdtemp,
  readdir,
  realpath,
  rename,
  rmdir: onPath('rmdir', 'changes', (place) => {
    if (namesInFolder(place, 'rmdir').length > 0) throw fileError('ENOTEMPTY', 'rmdir', place);
    store.move(place.absolute);
  }),
  stat: statAs('stat'),
  unlink: onPath('unlink', 'changes', (place) => {
    if (existing(place, 'unlink').isFolder) throw fileError('EISDIR', 'unlink', place);
    store.move(place.absolute);
  }),
};

module.exports = { operations };
