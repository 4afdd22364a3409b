// Runs the WebAssembly program in a worker, since only there can the stack be made so deep that the engine's own check
// ends a recursion first; see sim/script/platform/wasm/deep_stack.cpp. This thread keeps signals and the terminal.
'use strict';

const fs = require('node:fs');
const path = require('node:path');
const { Worker } = require('node:worker_threads');
const { programEnvironment, wasmProgram } = require('../program.cjs');
const { Interrupts } = require('./interrupts.cjs');

/** @import { Settings } from './worker.cjs' */

/** @param {number} descriptor */
function isTerminal(descriptor) {
  try {
    return fs.fstatSync(descriptor).isCharacterDevice() && require('node:tty').isatty(descriptor);
  } catch {
    return false; // It is closed.
  }
}

/** @param {number} descriptor */
const streamOf = (descriptor) => (descriptor === 1 ? process.stdout : process.stderr);

/** @param {string[]} words The arguments of `tickwise`. */
function runWasm(words) {
  const interrupts = new Interrupts();
  /** @type {Settings} */
  const workerData = {
    words,
    loader: wasmProgram.loader,
    environment: programEnvironment(),
    columns: [0, 1, 2].map((descriptor) => (isTerminal(descriptor) ? (streamOf(descriptor).columns ?? 0) : undefined)),
    interrupts: interrupts.cells,
  };
  const options = { workerData, execArgv: [], stdout: true, stderr: true, resourceLimits: { stackSizeMb: 1024 } };
  const worker = new Worker(path.join(__dirname, 'worker.cjs'), options);
  // Only Node's own streams get UTF-8 and colours to a Windows console.
  worker.on('message', ({ descriptor, bytes }) => streamOf(descriptor).write(bytes));
  worker.on('error', (error) => {
    console.error(`tickwise: the WebAssembly program failed: ${error.message}`);
    process.exit(2);
  });
  worker.on('exit', (status) => (process.exitCode = status));
  interrupts.forward();
  const { buffer } = fs.readFileSync(wasmProgram.module); // Meanwhile the worker starts.
  worker.postMessage(buffer, [buffer]);
}

module.exports = { runWasm };
