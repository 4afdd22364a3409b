// Usage: node start.mjs MODULE ARGUMENT...
//
// Runs a program that Emscripten built. It takes a worker, since only there can the host's stack be made so deep that
// the engine's own check ends a recursion first; see sim/script/platform/wasm/deep_stack.cpp.

import { createRequire } from 'node:module';
import path from 'node:path';
import { isMainThread, Worker, workerData } from 'node:worker_threads';

if (isMainThread) {
  const options = { workerData: process.argv.slice(2), resourceLimits: { stackSizeMb: 1024 } };
  new Worker(new URL(import.meta.url), options).on('exit', (status) => (process.exitCode = status));
} else {
  const [file, ...words] = workerData;
  await createRequire(import.meta.url)(path.resolve(file))({ arguments: words });
}
