// Copies of files and of whole folders.
'use strict';

const { flag, open } = require('./descriptors');
const calls = require('./file_calls');
const { fail } = require('./files');
const { paidFor } = require('./whole_files');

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
  paidFor(copy.write(entry.bytes));
}

module.exports = { copyFile };
