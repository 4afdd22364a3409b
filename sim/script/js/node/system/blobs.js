// The bytes of a Blob. They stay in the parts that it was made of, because each part takes a reader two turns.
'use strict';

const { concat, viewOf } = require('../library/bytes');
const { SharedHandle } = require('../library/shapes');

/** @typedef {Uint8Array | BlobHandle | undefined} Part It is undefined where a slice has left nothing. */

/** @param {Part} part */
const sizeOf = (part) => part?.length ?? 0;

class BlobHandle extends SharedHandle {
  #parts;

  /** @param {Part[]} parts */
  constructor(parts) {
    super();
    this.#parts = parts;
    this.length = parts.reduce((sum, part) => sum + sizeOf(part), 0);
  }

  /** @type {(start: number, end: number) => BlobHandle} */
  slice(start, end) {
    const parts = [];
    let [from, left] = [start, end - start];
    for (const part of this.#parts) {
      if (left <= 0) break;
      if (from <= sizeOf(part)) {
        const size = Math.min(left, sizeOf(part) - from);
        parts.push(size === 0 && !(part instanceof BlobHandle) ? undefined : part?.slice(from, from + size));
        left -= size;
      }
      from = Math.max(from - sizeOf(part), 0);
    }
    return new BlobHandle(parts);
  }

  /** @returns {(Uint8Array | undefined)[]} What each turn of a reader gives. */
  turns() {
    return this.#parts.flatMap((part) => [undefined, ...(part instanceof BlobHandle ? part.turns() : [part])]).slice(1);
  }

  getReader() {
    const turns = this.turns().reverse();
    return {
      /** @param {(status: number, chunk?: ArrayBuffer) => void} take The status is 0 at the end. */
      pull: (take) => (turns.length > 0 ? take(1, turns.pop()?.slice().buffer) : take(0)),
      setWakeup() {},
    };
  }
}

/** @param {(ArrayBuffer | ArrayBufferView)[]} pieces */
const join = (pieces) => concat(pieces.map(viewOf)).buffer;

module.exports = { BlobHandle, join };
