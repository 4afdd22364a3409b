// All that the loaders ask of the file system.
'use strict';

const store = require('../system/files');

const { waive } = binding('work');

/** @type {{ fs: any, readFileSync: Function } | undefined} The module `fs`, and what it started with. */
let reader;

/** @param {string} path */
const isFolder = (path) => store.find(path)?.isFolder === true;

/** @type {(path: string) => string | undefined} The real path of a file. */
const fileAt = (path) => waive(() => {
  const place = store.walk(path, true);
  return place.entry?.isFolder === false ? store.pathOf(place) : undefined;
});

/** @param {string} file */
const sizeOf = (file) => store.find(file)?.size ?? 0;

/** @type {(file: string) => string | undefined} */
function textOf(file) {
  const entry = store.find(file);
  if (entry?.isFolder !== false) return undefined;
  return waive(() => {
    const text = binding('engine').decodeUtf8(entry.whole);
    return text.startsWith('\uFEFF') ? text.slice(1) : text;
  });
}

/** @param {any} fs */
function noteReader(fs) {
  reader = { fs, readFileSync: fs.readFileSync };
}

/** @type {(file: string) => string} Node's `require` calls `fs.readFileSync`, which shows once that is replaced. */
function readSource(file) {
  const isReplaced = waive(() => reader?.fs.readFileSync !== reader?.readFileSync);
  return (isReplaced ? undefined : textOf(file)) ?? require('../library/modules').load('fs').readFileSync(file, 'utf8');
}

module.exports = { fileAt, isFolder, noteReader, readSource, sizeOf, textOf };
