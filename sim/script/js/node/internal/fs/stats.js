// What `stat` and `readdir` tell of an entry. All is a plain file or a folder.
'use strict';

/** @typedef {InstanceType<typeof import('./store').Entry>} Entry */

class Kind {
  #isFolder;

  /** @param {Entry} entry */
  constructor(entry) {
    this.#isFolder = entry.isFolder;
  }

  isFile() {
    return !this.#isFolder;
  }

  isDirectory() {
    return this.#isFolder;
  }
}

for (const name of ['isSymbolicLink', 'isBlockDevice', 'isCharacterDevice', 'isFIFO', 'isSocket']) {
  Object.defineProperty(Kind.prototype, name, { value: () => false, writable: true, configurable: true });
}

class Stats extends Kind {
  /** @param {Entry} entry */
  constructor(entry) {
    super(entry);
    this.size = entry.size;
  }

  [Symbol.for('nodejs.util.inspect.custom')]() {
    return unsupported('printing fs.Stats, whose times and numbers depend on the machine');
  }
}

const times = ['atime', 'mtime', 'ctime', 'birthtime'].flatMap((name) => [name, `${name}Ms`]);
for (const name of [...times, 'dev', 'ino', 'mode', 'nlink', 'uid', 'gid', 'rdev', 'blksize', 'blocks']) {
  Object.defineProperty(Stats.prototype, name, { get: () => unsupported(`stats.${name}`) });
}

/** Node prints libuv's number for the kind under this key. */
const typeKey = Symbol('type');

class Dirent extends Kind {
  /**
   * @param {Entry} entry
   * @param {string} name
   * @param {string} parentPath
   */
  constructor(entry, name, parentPath) {
    super(entry);
    this.name = name;
    this.parentPath = parentPath;
    if (host.major < 24) this.path = parentPath;
    this[typeKey] = entry.isFolder ? 2 : 1;
  }
}

module.exports = { Dirent, Stats };
