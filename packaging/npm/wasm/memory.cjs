// The program's memory, in the layouts of Emscripten's C library.
'use strict';

/** @import { BigIntStats } from 'node:fs' */

class ProgramMemory {
  /** @type {WebAssembly.Memory | undefined} */
  memory;
  #bytes = Buffer.alloc(0);

  /** A view is emptied when the memory grows. */
  get bytes() {
    if (this.#bytes.length === 0 && this.memory) this.#bytes = Buffer.from(this.memory.buffer);
    return this.#bytes;
  }

  /** @param {number} address */
  text(address) {
    // Buffer's own indexOf cannot start past 2 GiB.
    const end = Uint8Array.prototype.indexOf.call(this.bytes, 0, address);
    return this.bytes.subarray(address, end).toString();
  }

  /**
   * Copies as much as fits, and returns how many bytes that is.
   * @param {string} text
   * @param {number} address
   * @param {number} room
   */
  putText(text, address, room) {
    return this.bytes.subarray(address, address + room).write(text);
  }

  /**
   * The buffers that an array of `iovec` names, but for the empty ones.
   * @param {number} address
   * @param {number} count
   */
  buffers(address, count) {
    const { bytes } = this;
    return Array.from({ length: count }, (_, index) => {
      const start = bytes.readUInt32LE(address + 8 * index);
      return bytes.subarray(start, start + bytes.readUInt32LE(address + 8 * index + 4));
    }).filter((buffer) => buffer.length > 0);
  }

  /**
   * Fills a `struct stat`, but for the owner and the times, which Tickwise does not read.
   * @param {BigIntStats} status
   * @param {number} address
   */
  putStatus({ dev, mode, size, ino }, address) {
    const fields = this.bytes.subarray(address, address + 96).fill(0);
    fields.writeUInt32LE(Number(BigInt.asUintN(32, dev)), 0);
    fields.writeUInt32LE(Number(mode), 4);
    fields.writeBigInt64LE(size, 24);
    fields.writeBigUInt64LE(BigInt.asUintN(64, ino), 88);
  }

  /**
   * Fills a `struct dirent`, and returns its size.
   * @param {import('node:fs').Dirent} entry
   * @param {number} address
   */
  putEntry(entry, address) {
    const fields = this.bytes.subarray(address, address + 280).fill(0);
    fields.writeUInt16LE(fields.length, 16);
    fields[18] = entry.isFile() ? 8 : entry.isDirectory() ? 4 : 0; // Zero has the program ask.
    fields.write(entry.name, 19, 260);
    return fields.length;
  }
}

module.exports = { ProgramMemory };
