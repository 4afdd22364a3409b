// A worker takes longer to start than a puzzle does to solve, so a command is first tried on the main thread. That has
// a shallow stack and cannot hear Ctrl-C. So the attempt is given up, with nothing done, if it runs out of stack, takes
// long, or wants to do more than read files and print.
'use strict';

const { runInstance } = require('./instance.cjs');
const { readSome, writeSome, writeToTerminal } = require('./streams.cjs');

/** @import { Launch } from './instance.cjs' */

/** Of processor time, since a busy machine is no reason to do the work twice. */
const mostMicroseconds = 250_000;
const mostBytes = 2 ** 20;
const closedPipe = 141;
const badOutput = 2;

/** @returns {never} */
function giveUp() {
  throw new Error('the command needs a worker');
}

/**
 * The exit status, or undefined if it was given up.
 * @param {Launch} launch
 */
async function attemptHere(launch) {
  /** @type {[number, Buffer][]} */
  const writes = [];
  let bytesLeft = mostBytes;
  /** @type {number | undefined} */
  let status;
  const start = process.cpuUsage();
  await runInstance(launch, {
    beforeEffect: giveUp,
    read: (handle, buffer) => (handle === 0 ? giveUp() : readSome(handle, buffer)),
    write(handle, buffer) {
      if ((bytesLeft -= buffer.length) < 0) giveUp();
      writes.push([handle, Buffer.from(buffer)]);
      return buffer.length;
    },
    isInterrupted: () => process.cpuUsage(start).user > mostMicroseconds && giveUp(),
    onExit: (given) => (status = given),
    onComplaint() {},
  }).catch(() => {});
  if (status === undefined) return undefined;

  try {
    for (const [handle, bytes] of writes) {
      if (launch.columns[handle] !== undefined) writeToTerminal(handle, bytes);
      else for (let done = 0; done < bytes.length; ) done += writeSome(handle, bytes.subarray(done));
    }
    return status;
  } catch (error) {
    const { code } = /** @type {NodeJS.ErrnoException} */ (error);
    if (code === 'EPIPE') return closedPipe;
    console.error(`tickwise: cannot write the output (${code})`);
    return badOutput;
  }
}

module.exports = { attemptHere };
