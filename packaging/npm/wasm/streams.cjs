// The standard streams, and files.
'use strict';

const fs = require('node:fs');
const { fail } = require('./system_calls.cjs');

/**
 * Node hands its children pipes that do not block, and on Windows the end of one is an error.
 * @param {() => number} transfer
 */
function patiently(transfer) {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      const { code } = /** @type {NodeJS.ErrnoException} */ (error);
      if (code === 'EOF') return 0;
      if (code !== 'EAGAIN' && code !== 'EINTR') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
}

/** @type {(handle: number, bytes: Uint8Array) => number} */
const readSome = (handle, bytes) => patiently(() => fs.readSync(handle, bytes));
/** @type {typeof readSome} */
const writeSome = (handle, bytes) => patiently(() => fs.writeSync(handle, bytes)) || fail('EPIPE');

/** @param {number} handle */
const streamOf = (handle) => (handle === 1 ? process.stdout : process.stderr);

/**
 * Only Node's own streams get UTF-8 and colours to a Windows console, and only on the main thread.
 * @type {(handle: number, bytes: Uint8Array) => void}
 */
const writeToTerminal = (handle, bytes) => void streamOf(handle).write(bytes);

/**
 * Undefined unless it is a terminal.
 * @param {number} handle
 */
function columnsOf(handle) {
  try {
    const isTerminal = fs.fstatSync(handle).isCharacterDevice() && require('node:tty').isatty(handle);
    return isTerminal ? (streamOf(handle).columns ?? 0) : undefined;
  } catch {
    return undefined; // It is closed.
  }
}

module.exports = { columnsOf, readSome, writeSome, writeToTerminal };
