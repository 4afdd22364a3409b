// The thread that runs the WebAssembly program.
'use strict';

const fs = require('node:fs');
const { parentPort, workerData } = require('node:worker_threads');
const { Interrupts } = require('./interrupts.cjs');
const { ProgramMemory } = require('./memory.cjs');
const { paths } = require('./paths.cjs');
const { fail, systemCalls } = require('./system_calls.cjs');

/**
 * @typedef {object} Settings
 * @property {string[]} words
 * @property {string} loader The file of Emscripten's JavaScript.
 * @property {NodeJS.ProcessEnv} environment
 * @property {(number | undefined)[]} columns The width of each standard stream that is a terminal.
 * @property {Int32Array} interrupts
 */

const settings = /** @type {Settings} */ (workerData);
const interrupts = new Interrupts(settings.interrupts);
const memory = new ProgramMemory();
const SIGINT = 2;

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

/** @type {import('./system_calls.cjs').Streams} */
const streams = {
  columns: settings.columns,
  read: (handle, buffer) => interrupts.whileBlocked(() => patiently(() => fs.readSync(handle, buffer))),
  write(handle, buffer) {
    if (settings.columns[handle] === undefined) {
      return patiently(() => fs.writeSync(handle, buffer)) || fail('EPIPE');
    }
    parentPort?.postMessage({ descriptor: handle, bytes: new Uint8Array(buffer) });
    return buffer.length;
  },
};

let captured = '';

/**
 * For oracle/system/platform/wasm/capture.cpp.
 * @param {number} request
 */
function capture(request) {
  const { command, maxBytes } = JSON.parse(memory.text(request));
  const [program, ...words] = command.map(paths.toHost);
  const { status, stdout } = require('node:child_process').spawnSync(program, words, {
    stdio: ['ignore', 'pipe', 'ignore'],
    encoding: 'utf8',
    maxBuffer: maxBytes,
    timeout: 60_000,
    windowsHide: true,
  });
  captured = JSON.stringify({ status: status ?? 127, output: stdout ?? '' });
  return Buffer.byteLength(captured);
}

/**
 * Most commands end within a tenth of a second. They would spend more than that on validating functions that they never
 * call, and on waiting for the optimizer at exit. Set any sooner, a flag would void Node's own code cache.
 */
function tuneCompiler() {
  const newestTried = 26; // V8 complains of a flag that it has dropped.
  if (parseInt(process.versions.node) > newestTried) return;
  const { setFlagsFromString } = require('node:v8');
  setFlagsFromString('--wasm-lazy-compilation --wasm-lazy-validation');
  if (settings.words[0] !== 'test') setFlagsFromString('--wasm-tiering-budget=1000000000');
}

/** @param {ArrayBuffer} bytes */
function run(bytes) {
  tuneCompiler();
  const compiled = new WebAssembly.Module(bytes);
  const program = {
    arguments: settings.words,
    capture,
    copyCaptured: (/** @type {number} */ address) => memory.putText(captured, address, Infinity),
    /** @type {Record<string, string | undefined>} */
    ENV: {},
    /** @type {(signal: number) => void} */
    _raise: () => {},
    preRun: [() => Object.assign(program.ENV, settings.environment, windowsVariables())],
    onExit: (/** @type {number} */ status) => process.exit(status),
    /** @type {(imports: { env: Record<string, Function> }, done: (made: WebAssembly.Instance) => void) => void} */
    instantiateWasm({ env }, done) {
      const clock = env.clock_time_get;
      const calls = {
        ...env,
        ...systemCalls(memory, streams),
        // Whatever takes long reads the clock, to heed its limit.
        clock_time_get(/** @type {unknown[]} */ ...words) {
          if (interrupts.take()) program._raise(SIGINT);
          return clock(...words);
        },
      };
      const instance = new WebAssembly.Instance(compiled, { env: calls, wasi_snapshot_preview1: calls });
      memory.memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
      done(instance);
    },
  };
  require(settings.loader)(program);
}

function windowsVariables() {
  if (process.platform !== 'win32') return {};
  const { GITHUB_WORKSPACE: workspace } = settings.environment;
  const temporary = paths.toProgram(require('node:os').tmpdir());
  return { TICKWISE_WINDOWS: '1', TMPDIR: temporary, GITHUB_WORKSPACE: workspace && paths.toProgram(workspace) };
}

parentPort?.once('message', run);
