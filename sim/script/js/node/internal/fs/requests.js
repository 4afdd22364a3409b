// The asynchronous form of an operation: its chain of pool requests.
'use strict';

const { submit } = require('../system');
const { Call } = require('./races');

/** @param {{ reason: unknown }} signal */
const abortedBy = (signal) => require('../errors').abortedBy(signal);

/**
 * @param {string} api
 * @param {import('./races').Work} work
 * @param {boolean} isPromised
 * @param {(error: any, result?: any) => void} done
 */
function request(api, work, isPromised, done) {
  const { signal } = work;
  if (signal?.aborted) return done(abortedBy(signal));
  const call = new Call(work);
  let taken = 0;
  let total = 0;

  function advance() {
    if (call.hasSteps) total = Math.max(work.trips?.(isPromised) ?? 1, taken + 1);
    // The chain is one job for the pool, unless a signal or a rival may cut it short.
    const trips = signal || call.isInDoubt ? 1 : total - taken;
    taken += trips;
    submit(api, () => afterTrips(), { trips }); // A trace would show a name.
  }

  function afterTrips() {
    call.catchUp(taken);
    if (signal?.aborted && !call.outcome.error && work.heedsSignal?.(isPromised, taken, total - taken)) {
      call.stop();
      call.outcome = { error: abortedBy(signal) };
      total = Math.min(total, taken + 1); // It still closes the file.
    }
    if (call.hasSteps || taken < total) return advance();
    const { error = null, result } = call.outcome;
    if (error?.syscall) error.stack = `Error: ${error.message}`; // None of the program's code was running.
    return done(error, result);
  }

  return advance();
}

module.exports = { request };
