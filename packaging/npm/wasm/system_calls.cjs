// The system calls that the program imports, on node:fs. Emscripten's own NODERAWFS knows no terminal, and would hand
// Windows' paths to a C++ library that cannot take them apart.
'use strict';

const fs = require('node:fs');
const { paths } = require('./paths.cjs');

/** @import { ProgramMemory } from './memory.cjs' */
/** @typedef {{ path: string, handle?: number, entries?: fs.Dirent[] }} OpenFile A folder has entries and no handle. */
/** @typedef {Record<string, (...words: number[]) => number | void>} Calls */
/**
 * @typedef {object} Outside
 * @property {() => void} beforeEffect Called before anything, other than these two, that could not be done twice.
 * @property {(handle: number, buffer: Buffer) => number} read
 * @property {(handle: number, buffer: Buffer) => number} write
 */

/** @type {Record<string, number>} WASI's numbers. */
const errorNumbers = {
  EACCES: 2, EBADF: 8, EBUSY: 10, EDQUOT: 19, EEXIST: 20, EFBIG: 22, EINVAL: 28, EIO: 29, EISDIR: 31, ELOOP: 32,
  EMFILE: 33, ENAMETOOLONG: 37, ENOENT: 44, ENOSPC: 51, ENOTDIR: 54, ENOTEMPTY: 55, ENOTTY: 59, EPERM: 63,
  EPIPE: 64, ERANGE: 68, EROFS: 69, ESPIPE: 70, EXDEV: 75,
};
const openFlags = { O_WRONLY: 1, O_RDWR: 2, O_CREAT: 64, O_EXCL: 128, O_TRUNC: 512, O_NOFOLLOW: 131072 };
const O_DIRECTORY = 65536;
const AT_FDCWD = -100;
const AT_SYMLINK_NOFOLLOW = 256;
const AT_REMOVEDIR = 512;
const TIOCGWINSZ = 21523;

/**
 * @param {string} code
 * @returns {never}
 */
function fail(code) {
  throw { code }; // An Error's stack would cost more than the call.
}

/**
 * Has each call return its failure as a number.
 * @param {1 | -1} sign WASI's are positive, and Linux's negative.
 * @param {Calls} calls
 * @returns {Calls}
 */
function returningErrors(sign, calls) {
  /** @param {Calls[string]} call */
  const guarded = (call) => (/** @type {number[]} */ ...words) => {
    try {
      // Addresses past 2 GiB arrive negative. So does AT_FDCWD, which is none.
      return call(...words.map((word) => (word < AT_FDCWD ? word >>> 0 : word))) ?? 0;
    } catch (error) {
      const { code } = /** @type {NodeJS.ErrnoException} */ (error);
      if (typeof code !== 'string') throw error;
      return sign * (errorNumbers[code] ?? errorNumbers.EIO);
    }
  };
  return Object.fromEntries(Object.entries(calls).map(([name, call]) => [name, guarded(call)]));
}

/**
 * @param {ProgramMemory} memory
 * @param {(number | undefined)[]} terminals The width of each standard stream that is one.
 * @param {Outside} outside
 */
function systemCalls(memory, terminals, outside) {
  /** @type {(OpenFile | undefined)[]} */
  const files = [0, 1, 2].map((handle) => ({ path: '', handle }));
  const fileOf = (/** @type {number} */ descriptor) => files[descriptor] ?? fail('EBADF');
  const handleOf = (/** @type {number} */ descriptor) => fileOf(descriptor).handle ?? fail('EISDIR');
  const columnsOf = (/** @type {number} */ descriptor) => terminals[fileOf(descriptor).handle ?? -1];

  /** @param {OpenFile} file */
  function describe(file) {
    const descriptor = files.includes(undefined) ? files.indexOf(undefined) : files.length;
    files[descriptor] = file;
    return descriptor;
  }

  /** @type {(folder: number, address: number) => string} */
  function pathAt(folder, address) {
    const path = memory.text(address) || fail('ENOENT');
    return folder === AT_FDCWD || path.startsWith('/') ? path : `${fileOf(folder).path}/${path}`;
  }

  /** @type {typeof pathAt} */
  const hostPathAt = (folder, address) => paths.toHost(pathAt(folder, address));

  /** @type {(path: string, follows: boolean) => fs.BigIntStats} */
  const statusOf = (path, follows) =>
    (follows ? fs.statSync : fs.lstatSync)(paths.toHost(path), { bigint: true, throwIfNoEntry: false }) ??
    fail('ENOENT');

  /** @type {(folder: number, address: number, flags: number, rest: number) => number} */
  function open(folder, address, flags, rest) {
    const path = pathAt(folder, address);
    if (flags & O_DIRECTORY) {
      if (!statusOf(path, !(flags & openFlags.O_NOFOLLOW)).isDirectory()) fail('ENOTDIR');
      return describe({ path, entries: fs.readdirSync(paths.toHost(path), { withFileTypes: true }) });
    }
    let hostFlags = 0;
    for (const [name, flag] of Object.entries(openFlags)) {
      if (flags & flag) hostFlags |= Reflect.get(fs.constants, name) ?? 0;
    }
    // To open a pipe is an effect too.
    const status = hostFlags === 0 ? statusOf(path, true) : undefined;
    if (!status?.isFile() && !status?.isDirectory()) outside.beforeEffect();
    const mode = flags & openFlags.O_CREAT ? memory.bytes.readUInt32LE(rest) : 0;
    return describe({ path, handle: fs.openSync(paths.toHost(path), hostFlags, mode) });
  }

  /** @param {string} path */
  function targetOf(path) {
    const known = paths.linkOf(path);
    if (known) return known;
    if (known === null || !statusOf(path, false).isSymbolicLink()) fail('EINVAL');
    return paths.toProgram(fs.readlinkSync(paths.toHost(path)));
  }

  /** @type {(move: Outside['read']) => Calls[string]} */
  const transfer = (move) => (descriptor, vectors, count, result) => {
    const [buffer] = memory.buffers(vectors, count); // A short count has the C library come back for the rest.
    memory.bytes.writeUInt32LE(buffer ? move(handleOf(descriptor), buffer) : 0, result);
  };

  /** @type {Calls} */
  const effects = {
    __syscall_mkdirat: (folder, path, mode) => fs.mkdirSync(hostPathAt(folder, path), mode),
    __syscall_rmdir: (path) => fs.rmdirSync(hostPathAt(AT_FDCWD, path)),
    __syscall_unlinkat(folder, address, flags) {
      const path = pathAt(folder, address);
      if (flags & AT_REMOVEDIR) return fs.rmdirSync(paths.toHost(path));
      return statusOf(path, false).isDirectory() ? fail('EISDIR') : fs.unlinkSync(paths.toHost(path));
    },
    __syscall_renameat: (from, old, to, name) => fs.renameSync(hostPathAt(from, old), hostPathAt(to, name)),
    __syscall_fchmodat2: (folder, path, mode) => fs.chmodSync(hostPathAt(folder, path), mode),
    __syscall_ftruncate64: (descriptor, size) => fs.ftruncateSync(handleOf(descriptor), Number(size)),
  };
  for (const [name, call] of Object.entries(effects)) {
    effects[name] = (...words) => (outside.beforeEffect(), call(...words));
  }

  const linux = returningErrors(-1, {
    ...effects,
    __syscall_openat: open,
    __syscall_dup: (descriptor) => describe(fileOf(descriptor)),
    __syscall_fcntl64: (descriptor) => void fileOf(descriptor),
    __syscall_stat64: (path, result) => memory.putStatus(statusOf(pathAt(AT_FDCWD, path), true), result),
    __syscall_lstat64: (path, result) => memory.putStatus(statusOf(pathAt(AT_FDCWD, path), false), result),
    __syscall_newfstatat: (folder, path, result, flags) =>
      memory.putStatus(statusOf(pathAt(folder, path), !(flags & AT_SYMLINK_NOFOLLOW)), result),
    __syscall_fstat64(descriptor, result) {
      const { path, handle } = fileOf(descriptor);
      memory.putStatus(handle === undefined ? statusOf(path, true) : fs.fstatSync(handle, { bigint: true }), result);
    },
    __syscall_getdents64(descriptor, result) {
      const entry = (fileOf(descriptor).entries ?? fail('ENOTDIR')).pop();
      return entry ? memory.putEntry(entry, result) : 0;
    },
    __syscall_getcwd(result, room) {
      const text = `${paths.toProgram(process.cwd())}\0`;
      return Buffer.byteLength(text) > room ? fail('ERANGE') : memory.putText(text, result, room);
    },
    __syscall_readlinkat: (folder, path, result, room) => memory.putText(targetOf(pathAt(folder, path)), result, room),
    __syscall_ioctl(descriptor, request, rest) {
      const columns = (request === TIOCGWINSZ ? columnsOf(descriptor) : undefined) ?? fail('ENOTTY');
      memory.bytes.writeUInt16LE(columns, memory.bytes.readUInt32LE(rest) + 2);
    },
  });

  const wasi = returningErrors(1, {
    fd_read: transfer(outside.read),
    fd_write: transfer(outside.write),
    fd_seek: () => fail('ESPIPE'),
    fd_close(descriptor) {
      const file = fileOf(descriptor);
      files[descriptor] = undefined;
      if (file.handle !== undefined && file.handle > 2 && !files.includes(file)) fs.closeSync(file.handle);
    },
    fd_fdstat_get(descriptor, result) {
      const characterDevice = 2;
      memory.bytes.fill(0, result, result + 24)[result] = columnsOf(descriptor) === undefined ? 0 : characterDevice;
    },
  });

  return { ...linux, ...wasi };
}

module.exports = { fail, systemCalls };
