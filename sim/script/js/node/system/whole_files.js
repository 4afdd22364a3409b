// The native calls that open a file, use it and close it.
'use strict';

const { asBuffer, bytesOf, viewOf } = require('../library/bytes');
const { shapeOf } = require('../library/shapes');
const { OpenFile, fileOf, flag, install, open } = require('./descriptors');
const { perform, start, textOf, touching, touchingOpen } = require('./file_requests');

/** @typedef {import('./file_requests').Request} Request */
/** @typedef {InstanceType<typeof OpenFile>} File */

/**
 * One request that opens a file and takes more steps on it. An error names the system call that failed.
 * @param {any} source A path or a descriptor.
 * @param {number} flags
 * @param {number} mode
 * @param {[syscall: string, step: (file: File) => unknown][]} steps
 * @returns {Request}
 */
function inOneRequest(source, flags, mode, steps) {
  const path = typeof source === 'number' ? undefined : textOf(source);
  const use = flags & (flag.access | flag.create | flag.truncate) ? 'changes' : 'sees';
  /** @type {File} */
  let file;
  /** @type {Request} */
  const request = {
    syscall: 'open',
    path,
    ...binding('work').waive(() => (path === undefined ? touchingOpen(use, source) : touching(use, path))),
    onlyWrites: true,
    appends: (flags & (flag.append | flag.exclusive | flag.access)) === (flag.append | flag.write),
    isOneRequest: true,
    steps: steps.map(([syscall, step]) => () => {
      Object.assign(request, { syscall }, !request.api && { path: undefined });
      return step(path === undefined ? fileOf(source) : file);
    }),
  };
  if (path !== undefined) request.steps.unshift(() => void (file = open(path, flags, mode)));
  return request;
}

class ReadFileJob {
  /** @type {any} */
  ondone;

  /**
   * @param {any} path
   * @param {number} flags
   * @param {number} mostSize A larger file is handed back open.
   */
  constructor(path, flags, mostSize) {
    let size = 0;
    const measure = (/** @type {File} */ { entry }) => void (size = entry.isFolder ? 0 : entry.size);
    const read = (/** @type {File} */ file) => (size > mostSize ? file : file.read(size || Infinity).slice());
    this.request = inOneRequest(path, flags, 0o666, [['fstat', measure], ['read', read]]);
    this.request.present = (got) =>
      (got instanceof OpenFile ? [undefined, install(got), size] : [asBuffer(got), -1, size]);
  }

  run() {
    start(Object.assign(this.request, { api: 'fs.readFile' }), (error, result = []) => this.ondone(error, ...result));
  }
}

class WriteFileJob {
  /** @type {any} */
  ondone;

  /**
   * @param {any} path
   * @param {number} flags
   * @param {number} mode
   * @param {ArrayBufferView} data
   */
  constructor(path, flags, mode, data) {
    this.request = inOneRequest(path, flags, mode, [['write', (file) => file.write(viewOf(data))]]);
    this.request.size = data.byteLength;
  }

  run() {
    const api = this.request.appends ? 'fs.appendFile' : 'fs.writeFile';
    start(Object.assign(this.request, { api }), (error) => this.ondone(error));
  }
}

/** @type {(source: any, flags: number) => string} */
function readFileUtf8(source, flags) {
  const request = inOneRequest(source, flags, 0o666, [['read', (file) => file.read(Infinity)]]);
  return binding('engine').decodeUtf8(perform(request, undefined));
}

/** @type {(target: any, text: string, flags: number, mode: number) => void} */
function writeFileUtf8(target, text, flags, mode) {
  const bytes = bytesOf(text);
  const request = inOneRequest(target, flags, mode, [['write', (file) => file.write(bytes)]]);
  perform(Object.assign(request, { size: bytes.length }), undefined);
}

module.exports = { ...(shapeOf('fs').ReadFileJob && { ReadFileJob, WriteFileJob }), readFileUtf8, writeFileUtf8 };
