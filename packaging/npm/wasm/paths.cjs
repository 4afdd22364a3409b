// The program knows only POSIX paths. On Windows it sees C:\a as /C:/a, and \\server\a as /UNC:/server/a. A drive
// in the midst of a path is a link to that drive's root, so C:/a, which looks relative, works from any folder.
'use strict';

const drive = /(?:^|\/)([a-z]|UNC):$/i;

const windowsPaths = {
  /** @param {string} path */
  toProgram: (path) =>
    path
      .replaceAll('\\', '/')
      .replace(/^\/\/(\?\/UNC\/|(?!\?))/, '/UNC:/')
      .replace(/^(?:\/\/\?\/)?([a-z]):/i, (_, letter) => `/${letter.toUpperCase()}:`),

  /** @param {string} path */
  toHost(path) {
    const [, name, rest = '/'] = path.match(/^(?:.*\/)?([a-z]|UNC):(\/.*)?$/i) ?? [];
    return (name === undefined ? path : name.length > 1 ? `/${rest}` : `${name}:${rest}`).replaceAll('/', '\\');
  },

  /**
   * Where a drive leads, or null for a root, which is no link though Windows cannot say so. Undefined for other paths.
   * @param {string} path
   */
  linkOf(path) {
    const root = path.match(drive)?.[1].toUpperCase();
    if (root !== undefined) return path === `/${root}:` ? null : `/${root}:`;
    return /^\/UNC:\/[^/]+$/.test(path) ? null : undefined;
  },
};

/** @type {typeof windowsPaths} */
const posixPaths = { toProgram: (path) => path, toHost: (path) => path, linkOf: () => undefined };

module.exports = { paths: process.platform === 'win32' ? windowsPaths : posixPaths, windowsPaths };
