// Compiles the WebAssembly program and runs it, on whichever thread.
'use strict';

const fs = require('node:fs');
const { programEnvironment, wasmProgram } = require('../program.cjs');
const { ProgramMemory } = require('./memory.cjs');
const { paths } = require('./paths.cjs');
const { systemCalls } = require('./system_calls.cjs');

/**
 * @typedef {object} Launch
 * @property {string[]} words The arguments of `tickwise`.
 * @property {WebAssembly.Module} compiled
 * @property {(number | undefined)[]} columns The width of each standard stream that is a terminal.
 */
/**
 * @typedef {object} Supervisor
 * @property {() => boolean} isInterrupted Asked whenever the program reads the clock, as all that takes long does.
 * @property {(status: number) => void} onExit
 * @property {(text: string) => void} [onComplaint] Takes what Emscripten would print.
 */

const SIGINT = 2;

/**
 * Most commands end within a tenth of a second. They would spend more than that on validating functions that they never
 * call, and on waiting for the optimizer at exit.
 * @param {boolean} isLong
 */
function compileProgram(isLong) {
  const newestTried = 26; // V8 complains of a flag that it has dropped.
  if (parseInt(process.versions.node) <= newestTried) {
    const tiering = isLong ? '' : ' --wasm-tiering-budget=2000000000';
    require('node:v8').setFlagsFromString(`--wasm-lazy-compilation --wasm-lazy-validation${tiering}`);
  }
  return new WebAssembly.Module(fs.readFileSync(wasmProgram.module));
}

/**
 * For oracle/system/platform/wasm/capture.cpp.
 * @param {string} request
 */
function capture(request) {
  const { command, maxBytes } = JSON.parse(request);
  const [program, ...words] = command.map(paths.toHost);
  const { status, stdout } = require('node:child_process').spawnSync(program, words, {
    stdio: ['ignore', 'pipe', 'ignore'],
    encoding: 'utf8',
    maxBuffer: maxBytes,
    timeout: 60_000,
    windowsHide: true,
  });
  return JSON.stringify({ status: status ?? 127, output: stdout ?? '' });
}

function windowsVariables() {
  if (process.platform !== 'win32') return {};
  const { GITHUB_WORKSPACE: workspace } = process.env;
  const temporary = paths.toProgram(require('node:os').tmpdir());
  return { TICKWISE_WINDOWS: '1', TMPDIR: temporary, GITHUB_WORKSPACE: workspace && paths.toProgram(workspace) };
}

/**
 * Rejects if the program does not come to an exit.
 * @param {Launch} launch
 * @param {import('./system_calls.cjs').Outside & Supervisor} outside
 * @returns {Promise<unknown>}
 */
function runInstance({ words, compiled, columns }, outside) {
  const memory = new ProgramMemory();
  let captured = '';
  const program = {
    arguments: [...words],
    library: (/** @type {number} */ major) => fs.readFileSync(`${wasmProgram.library}/node-${major}.pack`),
    capture(/** @type {number} */ request) {
      outside.beforeEffect();
      return Buffer.byteLength((captured = capture(memory.text(request))));
    },
    copyCaptured: (/** @type {number} */ address) => memory.putText(captured, address, Infinity),
    /** @type {Record<string, string | undefined>} */
    ENV: {},
    /** @type {(signal: number) => void} */
    _raise: () => {},
    preRun: [() => Object.assign(program.ENV, programEnvironment(), windowsVariables())],
    onExit: outside.onExit,
    printErr: outside.onComplaint,
    /** @type {(imports: { env: Record<string, Function> }, done: (made: WebAssembly.Instance) => void) => void} */
    instantiateWasm({ env }, done) {
      const clock = env.clock_time_get;
      const calls = {
        ...env,
        ...systemCalls(memory, columns, outside),
        clock_time_get(/** @type {unknown[]} */ ...rest) {
          if (outside.isInterrupted()) program._raise(SIGINT);
          return clock(...rest);
        },
      };
      const instance = new WebAssembly.Instance(compiled, { env: calls, wasi_snapshot_preview1: calls });
      memory.memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
      done(instance);
    },
  };
  return require(wasmProgram.loader)(program);
}

module.exports = { compileProgram, runInstance };
