#!/usr/bin/env node
// `npx tickwise`: hands over to the native program, or else to the WebAssembly one.
'use strict';

const { isFromRegistry, nativeProgram, prefersNative, programEnvironment, wasmObstacle } = require('./program.cjs');

const words = process.argv.slice(2);
if (words[0] === 'init' && isFromRegistry()) process.env.TICKWISE_FROM_REGISTRY = '1';

function startWasm() {
  const obstacle = wasmObstacle();
  if (!obstacle) return require('./wasm/start.cjs').runWasm(words);
  console.error(`tickwise: ${obstacle}`);
  process.exitCode = 2;
}

function startNative() {
  const child = require('node:child_process').spawn(nativeProgram, words, {
    stdio: 'inherit',
    env: programEnvironment(),
  });
  // As on a disk that is mounted noexec.
  if (child.pid === undefined) return void child.on('error', startWasm);

  // A terminal sends Ctrl-C to the program too, which then prints what it has. A second signal would end it at once.
  process.on('SIGINT', () => process.stdin.isTTY || process.stderr.isTTY || child.kill('SIGINT'));
  process.on('SIGTERM', () => child.kill('SIGTERM'));
  child.on('exit', (status, signal) => {
    process.exitCode = signal ? 128 + require('node:os').constants.signals[signal] : Number(status);
  });
}

if (prefersNative()) startNative();
else startWasm();
