// Usage: node start.mjs MODULE ARGUMENT...
//
// Runs a program that Emscripten built. It takes a worker, since only there can the host's stack be made so deep that
// the engine's own check ends a recursion first; see sim/script/platform/wasm/deep_stack.cpp.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { isMainThread, Worker, workerData } from 'node:worker_threads';

if (isMainThread) {
  // At exit the program closes the standard streams, and Node would warn of that on one of them. It writes
  // to them directly, so Node must not make a pipe non-blocking either.
  const resourceLimits = { stackSizeMb: 1024 };
  const workerData = process.argv.slice(2);
  const options = { workerData, resourceLimits, trackUnmanagedFds: false, stdout: true, stderr: true };
  new Worker(new URL(import.meta.url), options).on('exit', (status) => (process.exitCode = status));
} else {
  const [file, ...words] = workerData;
  const library = (major) => readFileSync(path.resolve(file, `../../../library/node-${major}.pack`));
  await createRequire(import.meta.url)(path.resolve(file))({ arguments: words, library });
}
