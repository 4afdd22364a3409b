// Each function says what it touches and which system calls it makes. system/file_requests.js does the rest.
'use strict';

const { bytesOf, concat, viewOf } = require('../library/bytes');
const { nativeError } = require('../library/errors');
const { shapeOf } = require('../library/shapes');
const descriptors = require('../system/descriptors');
const calls = require('../system/file_calls');
const {
  errorOf, inThreeForms, named, perform, start, textOf, touching, touchingOpen,
} = require('../system/file_requests');
const { listedTypes, statusOf, statusOfDisk, typed } = require('../system/file_status');
const { fail, kinds, pathIn, pathOf } = require('../system/files');
const chains = require('../system/file_chains');

const { existing, locate } = calls;
const { fileOf, flag } = descriptors;

/** @typedef {import('../system/file_requests').Request} Request */
/** @typedef {InstanceType<typeof import('../system/files').Entry>} Entry */
/** @typedef {InstanceType<typeof descriptors.OpenFile>} OpenFile */
/** @typedef {'sees' | 'lists' | 'changes'} Use */

/** @type {(syscall: string, use: Use, given: any, step: (path: string) => unknown, follows?: boolean) => Request} */
function onPath(syscall, use, given, step, follows = true) {
  const path = textOf(given);
  return { syscall, path, ...touching(use, path, follows), steps: [() => step(path)] };
}

/** @type {(syscall: string, use: Use, from: any, to: any, step: (path: string, dest: string) => void) => Request} */
function onPaths(syscall, use, from, to, step) {
  const [path, dest] = [textOf(from), textOf(to)];
  const [source, target] = [touching(use, path, use === 'sees'), touching('changes', dest, use === 'sees')];
  const [sees, changes] = ['sees', 'changes'].map((kind) => [source[kind] ?? [], target[kind] ?? []].flat());
  return { syscall, path, dest, sees, changes, steps: [() => step(path, dest)] };
}

/** @type {(syscall: string, use: 'sees' | 'changes', fd: number, step: (file: OpenFile) => unknown) => Request} */
function onFile(syscall, use, fd, step) {
  const touches = touchingOpen(use, fd);
  const isPlayed = descriptors.peek(fd) instanceof chains.PlayedFile;
  return { syscall, ...(!isPlayed && touches), onlyWrites: true, steps: [() => step(fileOf(fd))], isPlayed };
}

/** @param {unknown} position */
const positionOf = (position) =>
  (typeof position === 'bigint' || Number.isSafeInteger(position) ? Number(position) : -1);

/** @param {any} mode Of `access` or `copyFile`, which the binding checks since Node 20. */
function modeOf(mode) {
  if (mode === undefined || mode === null) return 0;
  if (typeof mode !== 'number') {
    throw nativeError(TypeError, 'ERR_INVALID_ARG_TYPE', 'mode must be int32 or null/undefined');
  }
  if (!Number.isFinite(mode)) throw nativeError(RangeError, 'ERR_OUT_OF_RANGE', 'mode is out of range');
  if (mode > -1 && mode < 8) return mode | 0;
  if (host.major < 12) return 8;
  throw nativeError(RangeError, 'ERR_OUT_OF_RANGE', `mode is out of range: >= 0 && <= 7. Received ${mode | 0}`);
}

/** @param {'stat' | 'lstat'} syscall */
const statAs = (syscall) => inThreeForms(2, (given, isBig, _form, throwsIfMissing) => {
  const follows = syscall === 'stat';
  return onPath(syscall, 'sees', given, (path) => {
    const { entry, fault = 'ENOENT' } = locate(path, follows);
    if (entry) return typed(statusOf(entry), isBig);
    return throwsIfMissing === false && (fault === 'ENOENT' || (follows && fault === 'ENOTDIR'))
      ? undefined
      : fail(fault);
  }, follows);
});

/**
 * The forms of a call that changes an inode: by path, by descriptor, and of a symbolic link itself.
 * @type {(name: string, syscall: string, count: number, change: (entry: Entry, ...values: any[]) => void) => object}
 */
function changing(name, syscall, count, change) {
  const byPath = (/** @type {string} */ prefix) => inThreeForms(count, (given, ...values) =>
    onPath(prefix + syscall, 'changes', given, (path) => change(existing(path, !prefix).entry, ...values), !prefix));
  const byDescriptor = inThreeForms(count, (fd, ...values) =>
    ({ ...onFile(`f${syscall}`, 'changes', fd, ({ entry }) => change(entry, ...values)), onlyWrites: false }));
  return { [name]: byPath(''), [`f${name}`]: byDescriptor, [`l${name}`]: byPath('l') };
}

/** @type {(given: any, flags: number, mode: number) => Request} */
function opening(given, flags, mode) {
  const use = flags & (flag.create | flag.truncate) ? 'changes' : 'sees';
  const request = onPath('open', use, given, (path) => descriptors.open(path, flags, mode));
  return chains.extend({ ...request, onlyWrites: true, present: descriptors.install }, flags);
}

/** @type {(fd: number) => Request} */
const closing = (fd) => ({ ...onFile('close', 'sees', fd, () => descriptors.close(fd)), sees: [] });

/** @param {Uint8Array[]} views */
const sizeOf = (views) => views.reduce((size, view) => size + view.length, 0);

/** @type {(fd: number, views: Uint8Array[], position: unknown) => Request} */
function reading(fd, views, position) {
  const request = onFile('read', 'sees', fd, (file) => {
    const bytes = file.read(sizeOf(views), positionOf(position));
    views.reduce((offset, view) => (view.set(bytes.subarray(offset, offset + view.length)), offset + view.length), 0);
    return bytes.length;
  });
  return Object.assign(request, { size: Math.min(sizeOf(views), descriptors.peek(fd)?.entry.size ?? 0) });
}

/** @type {(fd: number, views: Uint8Array[], position: unknown) => Request} */
function writing(fd, views, position) {
  const write = (/** @type {OpenFile} */ file) =>
    file.write(views.length === 1 ? views[0] : concat(views), positionOf(position));
  return Object.assign(onFile('write', 'changes', fd, write), { size: sizeOf(views) });
}

/** @type {(buffer: ArrayBufferView, offset: any, length: any) => Uint8Array} */
const partOf = (buffer, offset, length) => viewOf(buffer).subarray(offset ?? 0).subarray(0, length ?? undefined);

/** @type {(given: any, mode: number, isRecursive: boolean) => Request} */
function mkdir(given, mode, isRecursive) {
  const makeOne = (/** @type {string} */ path) => void calls.create(locate(path, false), kinds.folder, mode);
  if (!isRecursive) return onPath('mkdir', 'changes', given, makeOne, false);
  const request = onPath('mkdir', 'changes', given, (path) => calls.makeFolders(path, mode));
  const place = locate(textOf(given), true);
  // It climbs to the first folder that it can make and comes down again. A folder that is there takes a `stat`.
  const trips = place.entry ? 2 : 2 * place.rest.length + 1;
  return {
    ...request, changes: [pathOf(place)], trips: () => trips, present: (first) => (host.major < 12 ? undefined : first),
  };
}

let temporaryFolders = 0;

/** @type {(prefix: any, encoding: unknown) => Request} */
function mkdtemp(prefix, encoding) {
  const stem = host.major < 20 ? textOf(prefix).slice(0, -6) : textOf(prefix);
  const make = (/** @type {string} */ path) => calls.create(locate(path, false), kinds.folder, 0o700) && path;
  const request = onPath('mkdtemp', 'changes', stem + String(++temporaryFolders).padStart(6, 'X'), make);
  return { ...request, path: `${stem}XXXXXX`, present: (path) => named(path, encoding) };
}

/** @type {(given: any, encoding: unknown, withTypes: boolean) => Request} */
const readdir = (given, encoding, withTypes) => ({
  ...onPath('scandir', 'lists', given, calls.list),
  api: 'fs.readdir',
  present(/** @type {[string, Entry][]} */ found) {
    const names = found.map(([name]) => named(name, encoding));
    return withTypes ? [names, found.map(([, entry]) => listedTypes[entry.kind])] : names;
  },
});

/** @type {(given: any, encoding: unknown, withTypes: boolean) => Request} Breadth first, and through symbolic links. */
const readdirRecursive = (given, encoding, withTypes) => onPath('scandir', 'lists', given, (top) => {
  const [names, types, counts, folders] = /** @type {any[][]} */ ([[], [], [], ['']]);
  for (const folder of folders) {
    const found = calls.list(folder ? pathIn(top, folder) : top);
    counts.push(found.length);
    for (const [name, { kind }] of found) {
      const relative = folder ? `${folder}/${name}` : name;
      names.push(named(withTypes ? name : relative, encoding));
      types.push(listedTypes[kind]);
      if (locate(pathIn(top, relative), true).entry?.isFolder) folders.push(relative);
    }
  }
  return withTypes ? [names, types, counts, folders.map((folder) => named(folder, encoding))] : names;
});

/** @param {any} given The C++ library does it, and has errors of its own form. */
function rmSync(given) {
  const request = onPath('rm', 'changes', given, (path) => locate(path, false).entry && calls.removeAll(path), false);
  const { path, syscall } = request;
  const failure = { errno: 0 };
  perform(request, undefined, failure);
  if (failure.errno === 0) return;
  const { errname, getErrorMessage } = require('./uv');
  const [code, words] = [errname(failure.errno), getErrorMessage(failure.errno)];
  const message = `${code}, ${words[0].toUpperCase()}${words.slice(1)}: ${host.major < 26 ? `${path} ` : ''}'${path}'`;
  throw Object.assign(new Error(message), { errno: -failure.errno, code, path, syscall });
}

class FSReqCallback {
  /** Only a request that has no thread yet can be cancelled, and the library ignores the result either way. */
  cancel() {}
}

class FileHandle {
  /** @param {number} fd */
  constructor(fd) {
    this.fd = fd;
  }

  close() {
    if (this.fd < 0) return Promise.reject(errorOf('EBADF', { syscall: 'close' }));
    return perform({ ...closing(this.fd), present: () => void this.releaseFD() }, shapeOf('fs').kUsePromises);
  }

  closeSync() {
    perform(closing(this.releaseFD()), undefined);
  }

  releaseFD() {
    const { fd } = this;
    this.fd = -1;
    return fd;
  }

  getAsyncId() {
    return -1;
  }
}

/** @typedef {typeof import('../system/file_copies')} Copies */
const copies = () => require('../system/file_copies');

/** @type {(given: any) => Entry | undefined} */
const found = (given) => perform(onPath('stat', 'sees', given, (path) => locate(path, true).entry), undefined);

module.exports = {
  FSReqCallback,
  FSReqWrap: FSReqCallback,
  FileHandle,
  CpDirJob: class {
    /** @type {any} */
    ondone;

    /** @param {Parameters<Copies['copying']>} values */
    constructor(...values) {
      this.request = { ...copies().copying(...values), api: 'fs.promises.cp' };
    }

    run() {
      start(this.request, (error) => this.ondone(error));
    }
  },
  /** @param {boolean} isBig */
  StatWatcher: function StatWatcher(isBig) {
    return new (require('../system/stat_watcher').StatWatcher)(isBig);
  },
  ...require('../system/whole_files'),
  ...changing('chmod', 'chmod', 2, (entry, mode) => calls.changeStatus(entry, { mode: mode & 0o7777 })),
  ...changing('chown', 'chown', 3, calls.chown),
  ...changing('utimes', 'utime', 3, calls.utimes),
  access: inThreeForms(2, (given, mode) => {
    const rights = modeOf(mode);
    return onPath('access', 'sees', given, (path) => (rights > 7 ? fail('EINVAL') : calls.access(path, rights)));
  }),
  close: inThreeForms(1, closing),
  copyFile: inThreeForms(3, (from, to, given) => {
    const mode = modeOf(given);
    const request = onPaths('copyfile', 'sees', from, to, (path, dest) => copies().copyFile(path, dest, mode));
    return { ...request, api: 'fs.copyFile', size: locate(textOf(from), true).entry?.size };
  }),
  /** @type {Copies['checkPaths']} */
  cpSyncCheckPaths: (...values) => copies().checkPaths(...values),
  /** @param {Parameters<Copies['copying']>} values */
  cpSyncCopyDir: (...values) => perform(copies().copying(...values), undefined),
  /** @param {Parameters<Copies['replacing']>} values */
  cpSyncOverrideFile: (...values) => perform(copies().replacing(...values), undefined),
  existsSync: (/** @type {any} */ path) => found(path) !== undefined,
  fdatasync: inThreeForms(1, (fd) => onFile('fdatasync', 'sees', fd, () => {})),
  fstat: inThreeForms(2, (fd, isBig) => onFile('fstat', 'sees', fd, ({ entry }) => typed(statusOf(entry), isBig))),
  fsync: inThreeForms(1, (fd) => onFile('fsync', 'sees', fd, () => {})),
  ftruncate: inThreeForms(2, (fd, size) => onFile('ftruncate', 'changes', fd, (file) => file.truncate(size))),
  internalModuleStat: (/** @type {any[]} */ ...values) => Number(found(values.at(-1))?.isFolder ?? -2),
  link: inThreeForms(2, (from, to) => onPaths('link', 'changes', from, to, calls.link)),
  lstat: statAs('lstat'),
  mkdir: inThreeForms(3, mkdir),
  mkdtemp: inThreeForms(2, mkdtemp),
  open: inThreeForms(3, opening),
  openFileHandle: inThreeForms(3, (path, flags, mode) =>
    ({ ...opening(path, flags, mode), present: (file) => new FileHandle(descriptors.install(file)) })),
  read: inThreeForms(5, (fd, buffer, offset, length, position) =>
    reading(fd, [partOf(buffer, offset, length)], position)),
  readBuffers: inThreeForms(3, (fd, buffers, position) => reading(fd, buffers.map(viewOf), position)),
  readdir: inThreeForms(3, readdir),
  readdirRecursive: inThreeForms(3, readdirRecursive),
  readlink: inThreeForms(2, (given, encoding) =>
    onPath('readlink', 'sees', given, (path) => named(calls.readlink(path), encoding), false)),
  realpath: inThreeForms(2, (given, encoding) =>
    onPath('realpath', 'sees', given, (path) => named(pathOf(existing(path)), encoding))),
  rename: inThreeForms(2, (from, to) => onPaths('rename', 'changes', from, to, calls.rename)),
  rmdir: inThreeForms(1, (given) => onPath('rmdir', 'changes', given, (path) => calls.remove(path, true), false)),
  rmSync,
  stat: statAs('stat'),
  statfs: inThreeForms(2, (given, isBig) =>
    onPath('statfs', 'sees', given, (path) => existing(path) && typed(statusOfDisk(), isBig))),
  symlink: inThreeForms(3, (target, given) => {
    const request = onPath('symlink', 'changes', given, (path) => calls.symlink(textOf(target), path), false);
    return { ...request, path: textOf(target), dest: request.path };
  }),
  unlink: inThreeForms(1, (given) => onPath('unlink', 'changes', given, (path) => calls.remove(path, false), false)),
  writeBuffer: inThreeForms(5, (fd, buffer, offset, length, position) =>
    writing(fd, [partOf(buffer, offset, length)], position)),
  writeBuffers: inThreeForms(3, (fd, buffers, position) => writing(fd, buffers.map(viewOf), position)),
  writeString: inThreeForms(4, (fd, text, position, encoding) => writing(fd, [bytesOf(`${text}`, encoding)], position)),
};
