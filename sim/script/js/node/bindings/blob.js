'use strict';

const { viewOf } = require('../library/bytes');
const { BlobHandle, join } = require('../system/blobs');

/** @type {Map<string, unknown[]>} What each object URL stands for, by its id. */
const registry = new Map();

/** Node 18 copies a blob on the thread pool, unless it is small and has few parts. */
class FixedSizeBlobCopyJob {
  /** @type {(error: undefined, bytes: ArrayBuffer) => void} */
  ondone = () => {};
  #pieces;

  /** @param {BlobHandle} blob */
  constructor(blob) {
    this.#pieces = blob.turns().filter((piece) => piece !== undefined);
  }

  run() {
    const bytes = join(this.#pieces);
    if (bytes.byteLength < 4096 && this.#pieces.length < 4) return bytes;
    return void require('../system/libuv').submit('blob.arrayBuffer', () => this.ondone(undefined, bytes));
  }
}

module.exports = {
  FixedSizeBlobCopyJob,
  concat: join,
  createBlob: (/** @type {any[]} */ parts) =>
    new BlobHandle(parts.map((part) => (part instanceof BlobHandle ? part : viewOf(part)))),
  getDataObject: (/** @type {string} */ id) => registry.get(id),
  revokeDataObject: (/** @type {string} */ id) => void registry.delete(id),
  revokeObjectURL: (/** @type {string} */ url) => void registry.delete(/^blob:nodedata:([^?#]*)/.exec(url)?.[1] ?? ''),
  storeDataObject: (/** @type {string} */ id, /** @type {unknown[]} */ ...facts) => void registry.set(id, facts),
};
