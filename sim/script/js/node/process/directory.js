// `process.chdir` and `process.umask`.
'use strict';

const { requireType } = require('../library/errors');
const { fact, load } = require('../library/modules');
const { Fault, own } = require('../system/files');

/** @param {string} directory */
function chdir(directory) {
  requireType(directory, 'directory', 'string');
  try {
    require('../system/file_calls').chdir(directory);
  } catch (fault) {
    if (!(fault instanceof Fault)) throw fault;
    const [errno, [code, words]] = fact('errors').find(([, [name]]) => name === fault.code);
    const place = host.major < 12 ? { path: directory } : { path: own.folder, dest: directory };
    const paths = Object.values(place).map((path) => `'${path}'`).join(' -> ');
    throw Object.assign(new Error(`${code}: ${words}, chdir ${paths}`), { errno, code, syscall: 'chdir' }, place);
  }
}

/** @param {unknown} mask */
function umask(mask) {
  const before = own.umask;
  if (mask === undefined) return before;
  const { parseFileMode, validateMode } = load('internal/validators');
  own.umask = (parseFileMode ?? validateMode)(mask, 'mask') & 0o777;
  return before;
}

module.exports = { chdir, umask };
