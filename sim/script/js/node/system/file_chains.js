// Before Node 26, `readFile` and `writeFile` are chains of requests with only the library's code between them.
//
// A search would try every order of those, so the pool runs such a chain as one job, in which the system calls still
// race one by one. Then the library gets a descriptor that plays their results back, each at once. A chain that the
// program could notice, through a signal, a watcher or a replaced function of `fs`, makes its requests singly.
'use strict';

const { bytesOf, concat } = require('../library/bytes');
const { load } = require('../library/modules');
const { shapeOf } = require('../library/shapes');
const { OpenFile, admit, flag, standardPaths } = require('./descriptors');
const { Entry, Fault } = require('./files');
const { watches } = require('./watches');

/** @typedef {import('./file_requests').Request} Request */
/** @typedef {InstanceType<typeof OpenFile>} File */
/** @typedef {{ api: string, isPromised: boolean, bytes?: Uint8Array }} Chain With bytes, it writes. */

/** @type {Chain | undefined} The one whose `open` is about to come. */
let announced;

/** The functions of `fs` through which chains make their requests. */
const chained = ['close', 'lstat', 'open', 'readdir', 'rmdir', 'unlink', 'write'];
/** @type {Record<string, Function>} */
let originals = {};

/** @param {string[]} names */
const isReplaced = (...names) => names.some((name) => load('fs')[name] !== originals[name]);

/** @param {boolean} isPromised The most that one request reads, or with promises writes. */
const pieceSize = (isPromised) => 1024 * (host.major >= 12 ? 512 : isPromised ? 16 : 8);

/** Gives what `fstat` and the reads have found, and writes nothing. */
class PlayedFile extends OpenFile {
  /**
   * @param {number} kind
   * @param {number} size
   * @param {Uint8Array} bytes
   */
  constructor(kind, size = 0, bytes = new Uint8Array(0)) {
    super(Object.assign(new Entry(kind, 0), { size }), 0);
    this.bytes = bytes;
  }

  /** @param {number} length */
  read(length) {
    const piece = this.bytes.subarray(this.position, (this.position += length));
    return this.entry.isFolder ? super.read(length) : piece;
  }

  /** @param {Uint8Array} bytes */
  write(bytes) {
    return bytes.length;
  }
}

/**
 * Makes an `open` the whole chain that it begins, if it begins one.
 * @param {Request} request
 * @param {number} flags
 * @returns {Request}
 */
function extend(request, flags) {
  const [chain, { path = '', steps: [open] }] = [announced, request];
  announced = undefined;
  if (!chain || watches.size > 0 || path in standardPaths) return request;
  const { api, isPromised, bytes } = chain;
  const piece = pieceSize(isPromised);
  if (bytes ? (flags & flag.access) === 0 : flags !== 0) return request;
  /** @type {File | undefined} */
  let file;
  let isOver = false;
  const opened = () => /** @type {File} */ (file);
  /** @type {(() => unknown)[]} */
  const steps = [() => void ((isOver = true), (file = /** @type {File} */ (open())), (isOver = false))];
  const end = (/** @type {File} */ result) => ((isOver = true), result);
  /** @type {(plan: (size: number) => number) => () => number} */
  const tripsBy = (plan) => () => {
    if (isOver) return file ? steps.length + 1 : 1;
    try {
      return plan((file ?? admit(path, flags)).entry?.size ?? 0);
    } catch (fault) {
      if (fault instanceof Fault) return 1;
      throw fault;
    }
  };
  return { ...request, api, steps, ...(bytes ? writing(bytes) : reading()) };

  /** @param {Uint8Array} data */
  function writing(data) {
    steps.push(() => (opened().write(data), end(new PlayedFile(opened().entry.kind))));
    const appends = (flags & (flag.append | flag.exclusive)) === flag.append;
    const changes = request.changes ?? request.sees;
    return { size: data.length, changes, appends, isFragile: Boolean(flags & flag.exclusive), trips: tripsBy(() => 3) };
  }

  function reading() {
    // Node 10's promises read on until they get nothing.
    const readsToEnd = host.major < 12 && isPromised;
    const pieces = /** @type {Uint8Array[]} */ ([]);
    let [size, left] = [0, Infinity];
    function read() {
      const { entry } = opened();
      const got = entry.isFolder ? new Uint8Array(0) : opened().read(Math.min(left, piece)).slice();
      pieces.push(got);
      left -= got.length;
      return got.length > 0 && left > 0 ? steps.push(read) : end(new PlayedFile(entry.kind, size, concat(pieces)));
    }
    steps.push(() => void ((size = opened().entry.size), (left = readsToEnd ? Infinity : size || Infinity)), read);
    const trips = tripsBy((length) => 3 + Math.max(Math.ceil(length / piece) + Number(readsToEnd), 1));
    return { isFragile: trips() > 4, trips };
  }
}

/** @type {(data: any, options: any, isPromised: boolean) => Chain['bytes']} Undefined unless it takes one request. */
function inOneWrite(data, options, isPromised) {
  if (typeof data !== 'string' && !ArrayBuffer.isView(data)) return undefined;
  const bytes = bytesOf(data, typeof options === 'string' ? options : options?.encoding);
  return isPromised && (bytes.length === 0 || bytes.length > pieceSize(true)) ? undefined : bytes;
}

/**
 * Makes the functions that begin a chain say so.
 * @param {Record<string, Function>} fs The exports of `fs` or `fs/promises`.
 * @param {boolean} isPromised
 */
function attach(fs, isPromised) {
  if (!isPromised) originals = Object.fromEntries(chained.map((name) => [name, fs[name]]));
  if (shapeOf('fs').ReadFileJob) return;
  for (const name of ['readFile', 'writeFile', ...(isPromised ? ['appendFile'] : [])]) {
    const [original, writes] = [fs[name], name !== 'readFile'];
    /** @type {(values: any[]) => Chain | undefined} */
    function chainOf(values) {
      const options = values[writes ? 2 : 1];
      const isSeen = writes && !isPromised && isReplaced('open', 'write', 'close');
      if (isSeen || options?.signal || options?.flush || options?.buffer) return undefined;
      const bytes = writes ? inOneWrite(values[1], options, isPromised) : undefined;
      const api = `fs.${isPromised ? 'promises.' : ''}${options?.flag === 'a' && !isPromised ? 'appendFile' : name}`;
      return writes && !bytes ? undefined : { api, isPromised, bytes };
    }
    fs[name] = function (/** @type {any[]} */ ...values) {
      announced = binding('work').waive(() => chainOf(values));
      try {
        return Reflect.apply(original, this, values);
      } finally {
        announced = undefined;
      }
    };
    Object.setPrototypeOf(fs[name], Object.getPrototypeOf(original));
    Object.defineProperties(fs[name], { name: { value: name }, length: { value: original.length } });
  }
}

module.exports = { PlayedFile, attach, extend, isReplaced };
