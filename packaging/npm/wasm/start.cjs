// Runs the WebAssembly program. All but a brief command takes a worker, since only there can the stack be made so deep
// that the engine's own check ends a recursion first; see sim/script/platform/wasm/deep_stack.cpp. This thread then
// keeps signals and the terminal.
'use strict';

const { attemptHere } = require('./attempt.cjs');
const { compileProgram } = require('./instance.cjs');
const { columnsOf, writeToTerminal } = require('./streams.cjs');

/** @param {unknown} error */
function crash(error) {
  console.error(`tickwise: the WebAssembly program failed: ${/** @type {Error} */ (error).message}`);
  process.exit(2);
}

/** @param {import('./instance.cjs').Launch} launch */
function runInWorker(launch) {
  const { Worker } = require('node:worker_threads');
  const { Interrupts } = require('./interrupts.cjs');
  const interrupts = new Interrupts();
  const workerData = { launch, interrupts: interrupts.cells };
  const options = { workerData, execArgv: [], stdout: true, stderr: true, resourceLimits: { stackSizeMb: 1024 } };
  const worker = new Worker(require.resolve('./worker.cjs'), options);
  worker.on('message', ({ handle, bytes }) => writeToTerminal(handle, bytes));
  worker.on('error', crash);
  worker.on('exit', (status) => (process.exitCode = status));
  interrupts.forward();
}

/** @param {string[]} words */
async function run(words) {
  const isLong = words[0] === 'test';
  const columns = [0, 1, 2].map(columnsOf);
  const launch = { words, columns, compiled: compileProgram(isLong) };
  process.exitCode = isLong ? undefined : await attemptHere(launch);
  if (process.exitCode === undefined) runInWorker(launch);
}

/** @param {string[]} words The arguments of `tickwise`. */
const runWasm = (words) => void run(words).catch(crash);

module.exports = { runWasm };
