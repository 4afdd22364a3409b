// The thread that runs the WebAssembly program.
'use strict';

const { parentPort, workerData } = require('node:worker_threads');
const { runInstance } = require('./instance.cjs');
const { Interrupts } = require('./interrupts.cjs');
const { readSome, writeSome } = require('./streams.cjs');

const launch = /** @type {import('./instance.cjs').Launch} */ (workerData.launch);
const interrupts = new Interrupts(workerData.interrupts);

runInstance(launch, {
  beforeEffect() {},
  read: (handle, buffer) => interrupts.whileBlocked(() => readSome(handle, buffer)),
  write(handle, buffer) {
    if (launch.columns[handle] === undefined) return writeSome(handle, buffer);
    parentPort?.postMessage({ handle, bytes: new Uint8Array(buffer) });
    return buffer.length;
  },
  isInterrupted: () => interrupts.take(),
  onExit: (status) => process.exit(status),
});
