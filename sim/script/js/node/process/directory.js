// `process.chdir` and `process.umask`.
'use strict';

const { requireType } = require('../library/errors');
const { load } = require('../library/modules');
const { own } = require('../system/paths');

/** @param {string} directory */
function chdir(directory) {
  const { perform, touching } = require('../system/file_requests');
  requireType(directory, 'directory', 'string');
  // Each relative path depends on it, so it races with all that is under way in the old folder.
  const touches = { ...touching('sees', directory), changes: [own.folder] };
  const steps = [() => require('../system/file_calls').chdir(directory)];
  const named = host.major < 12 ? { path: directory } : { path: own.folder, dest: directory };
  perform({ syscall: 'chdir', ...named, ...touches, steps }, undefined);
}

/** @param {unknown} mask */
function umask(mask) {
  const old = own.umask;
  if (mask === undefined) return old;
  const { parseFileMode, validateMode } = load('internal/validators');
  own.umask = (parseFileMode ?? validateMode)(mask, 'mask') & 0o777;
  return old;
}

module.exports = { chdir, umask };
