// Copies of files and of whole folders.
'use strict';

const { nativeError } = require('../library/errors');
const { flag, open } = require('./descriptors');
const calls = require('./file_calls');
const { errorOf, perform, textOf, touching } = require('./file_requests');
const { timesOf } = require('./file_times');
const { fail, kinds, pathIn, pathOf } = require('./files');
const { folderOf, join, own } = require('./paths');

/** @type {(path: string, dest: string, mode: number) => void} As libuv does it. */
function copyFile(path, dest, mode) {
  if (mode > 7) fail('EINVAL');
  const { entry } = open(path, 0);
  if (entry.isFolder) fail('EISDIR');
  if (mode & 4) fail('ENOTSUP'); // The disk cannot clone a file.
  const copy = open(dest, flag.write | flag.create | (mode & 1 ? flag.exclusive : 0), entry.mode);
  if (copy.entry === entry) return;
  copy.truncate(0);
  calls.changeStatus(copy.entry, { mode: entry.mode });
  copy.write(entry.bytes);
}

/** @type {(code: string, message: string) => never} */
function refuseCopy(code, message) {
  throw nativeError(Error, code, message);
}

/** @type {(outer: string, inner: string) => boolean} */
const contains = (outer, inner) => `${inner}/`.startsWith(`${outer}/`);

/** @type {(path: string, dest: string, step: () => unknown) => import('./file_requests').Request} */
const between = (path, dest, step) =>
  ({ syscall: 'cp', path: dest, ...touching('changes', dest), lists: touching('lists', path).lists, steps: [step] });

/** @type {(from: any, to: any, follows: boolean, isRecursive: boolean) => void} It also makes the folder above. */
function checkPaths(from, to, follows, isRecursive) {
  const [path, dest] = [textOf(from), textOf(to)];
  const [source, target] =
    perform(between(path, dest, () => [path, dest].map((end) => calls.locate(end, follows))), undefined);
  if (!source.entry) throw errorOf(source.fault ?? 'ENOENT', { syscall: follows ? 'stat' : 'lstat', path });
  const { isFolder } = source.entry;
  if (source.entry === target.entry) refuseCopy('ERR_FS_CP_EINVAL', `src and dest cannot be the same ${dest}`);
  if (target.entry && isFolder !== target.entry.isFolder) {
    if (isFolder) {
      refuseCopy('ERR_FS_CP_DIR_TO_NON_DIR', `Cannot overwrite non-directory ${dest} with directory ${path}`);
    }
    refuseCopy('ERR_FS_CP_NON_DIR_TO_DIR', `Cannot overwrite directory ${dest} with non-directory ${path}`);
  }
  if (isFolder && contains(pathOf(source), pathOf(target))) {
    refuseCopy('ERR_FS_CP_EINVAL', `Cannot copy ${pathIn(path, '')} to a subdirectory of self ${dest}`);
  }
  if (isFolder && !isRecursive) {
    refuseCopy('ERR_FS_EISDIR', `Recursive option not enabled, cannot copy a directory: ${pathIn(path, '')}`);
  }
  const above = folderOf(join(own.folder, dest));
  if (target.fault === 'ENOENT') perform(between(path, above, () => calls.makeFolders(above, 0o777)), undefined);
}

/** @type {(path: string, dest: string) => void} */
function copyTimes(path, dest) {
  const [access, change] = timesOf(calls.existing(path).entry);
  calls.utimes(calls.existing(dest).entry, access / 1000, change / 1000);
}

/** @type {(path: string, dest: string, mode: number, keepsTimes: boolean) => void} */
function replace(path, dest, mode, keepsTimes) {
  if (calls.locate(dest, false).entry?.isFolder === false) calls.remove(dest, false);
  copyFile(path, dest, mode);
  if (keepsTimes) copyTimes(path, dest);
}

/** @type {(from: any, to: any, mode: number, keepsTimes: boolean) => import('./file_requests').Request} */
const replacing = (from, to, mode, keepsTimes) =>
  between(textOf(from), textOf(to), () => replace(textOf(from), textOf(to), mode, keepsTimes));

/** @type {(path: string, dest: string, isVerbatim: boolean) => void} */
function copyLink(path, dest, isVerbatim) {
  const targetOf = (/** @type {string} */ link) => join(folderOf(join(own.folder, link)), calls.readlink(link));
  const target = targetOf(path);
  const old = calls.locate(dest, false).entry;
  if (old?.kind === kinds.link) {
    const [oldTarget, isFolder] = [targetOf(dest), calls.locate(path, true).entry?.isFolder];
    if (!isVerbatim && isFolder && contains(target, oldTarget)) {
      refuseCopy('ERR_FS_CP_EINVAL', `Cannot copy ${target} to a subdirectory of self ${oldTarget}`);
    }
    if (!isVerbatim && calls.locate(dest, true).entry?.isFolder && contains(oldTarget, target)) {
      refuseCopy('ERR_FS_CP_SYMLINK_TO_SUBDIRECTORY', `cannot overwrite ${oldTarget} with ${target}`);
    }
    calls.remove(dest, false);
  }
  calls.symlink(isVerbatim ? calls.readlink(path) : target, dest);
}

/** @type {(from: any, to: any, ...options: any[]) => import('./file_requests').Request} The copy of a folder. */
function copying(from, to, isForced, follows, failsIfThere, isVerbatim, keepsTimes, mode = 0) {
  /** @type {(path: string, dest: string) => void} */
  function copy(path, dest) {
    const { entry } = calls.existing(path, follows);
    const isThere = Boolean(calls.locate(dest, false).entry);
    if (entry.kind === kinds.link) {
      copyLink(path, dest, isVerbatim);
    } else if (entry.isFolder) {
      calls.makeFolders(dest, 0o777);
      for (const [name] of calls.list(path)) copy(pathIn(path, name), pathIn(dest, name));
      if (!isThere) calls.changeStatus(calls.existing(dest).entry, { mode: entry.mode });
      if (keepsTimes && host.major >= 26) copyTimes(path, dest);
    } else if (!isThere || isForced) {
      replace(path, dest, mode, keepsTimes);
    } else if (failsIfThere) {
      refuseCopy('ERR_FS_CP_EEXIST', `[cp] EEXIST | ${dest} already exists`);
    }
  }
  return between(textOf(from), textOf(to), () => copy(textOf(from), textOf(to)));
}

module.exports = { checkPaths, copyFile, copying, replacing };
