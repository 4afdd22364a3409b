// Absolute POSIX paths, for the loaders and `fs`, which do without the weight of `path`.
'use strict';

/** @param {string} path */
const folderOf = (path) => path.slice(0, path.lastIndexOf('/')) || '/';

/**
 * Where a path leads from a folder, with no "." or ".." left.
 * @param {string} folder
 * @param {string} relative
 */
function join(folder, relative) {
  const parts = [];
  for (const part of (relative.startsWith('/') ? relative : `${folder}/${relative}`).split('/')) {
    if (part === '..') parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  return `/${parts.join('/')}`;
}

/** What the process has that bears on files. */
const own = {
  /** @type {string | undefined} */
  chosenFolder: undefined,
  get folder() {
    return this.chosenFolder ?? folderOf(binding('files').entry());
  },
  umask: 0o022,
};

module.exports = { folderOf, join, own };
