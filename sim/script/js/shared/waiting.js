// Busy-waits, long counts and recursions, which ./mend has recognised, done in one step. Times are in microseconds.
'use strict';

const clock = binding('clock');

/** @typedef {{ mark?: number, time: number }} Start An instant, and a made-up time that the program never sees. */
/** @typedef {'nothing' | 'code' | 'callbacks'} Gap What may run between a start and its wait. */

/** What a call takes V8, in turns of an empty loop. */
const pollsPerCall = 4;

/** About 35 years. */
const longestWait = 2 ** 50;

/**
 * @param {Gap} gap
 * @returns {Start}
 */
const start = (gap) => ({
  mark: gap === 'nothing' ? undefined : clock.mark(gap === 'callbacks'),
  time: Math.floor(clock.estimate() / 1000) * 1000,
});

/**
 * @template T
 * @param {number} time
 * @param {() => T} read
 */
function readAt(time, read) {
  clock.freeze(time);
  try {
    return read();
  } finally {
    clock.freeze();
  }
}

/**
 * The least multiple of `unit` after `time` at which a loop ends.
 * @param {() => boolean} goesOn
 * @param {number} time
 * @param {number} unit
 */
function lengthOf(goesOn, time, unit) {
  let [low, high] = [-1, 0];
  for (let reads = clock.frozenReads(); readAt(time + high * unit, goesOn); reads = clock.frozenReads()) {
    [low, high] = [high, 2 * high + 1];
    if (clock.frozenReads() === reads || high * unit > longestWait) {
      while (goesOn()); // The program has a clock of its own, or the loop has no end.
      return 0;
    }
  }
  if (high === 0) return 0;
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (readAt(time + middle * unit, goesOn)) low = middle;
    else high = middle;
  }
  readAt(time + high * unit, goesOn); // The loop's variables keep their last values.
  return high * unit;
}

/**
 * @param {() => boolean} goesOn One turn of the loop.
 * @param {boolean} isWhole Whether its clock counts whole milliseconds.
 * @param {Start} [from] Its start, if the program makes no other use of the readings.
 */
function wait(goesOn, isWhole, from) {
  if (from) {
    // Rounding hides the error of floating point, which differs with the made-up time.
    clock.block(from.mark, Math.round(lengthOf(goesOn, from.time, isWhole ? 1000 : 1) / 10) * 10, isWhole);
  } else {
    clock.pass(lengthOf(goesOn, Math.round(binding('engine').now('a busy-wait') * 1000), 1));
  }
}

/**
 * How many turns of a counting loop to skip, whose time it charges.
 * @param {unknown} counter
 * @param {number} limit
 * @param {unknown} sum
 */
function leap(counter, limit, sum) {
  if (!Number.isSafeInteger(counter) || typeof sum !== 'number' || limit > Number.MAX_SAFE_INTEGER) return 0;
  const turns = Math.floor(limit - Number(counter)) - 1;
  clock.charge(turns);
  return turns;
}

/** @type {Map<string, { result: unknown, calls: number }>} */
const results = new Map();
let callsMade = 0;

/**
 * Calls a pure function once for each number, and charges later calls all that the first took.
 * @param {string} body Its text.
 * @param {unknown} argument
 * @param {() => unknown} work
 */
function recall(body, argument, work) {
  if (typeof argument !== 'number' || argument === 0) return work();
  const key = `${argument} ${body}`;
  let known = results.get(key);
  if (known) {
    callsMade += known.calls;
    clock.charge(pollsPerCall * known.calls);
  } else {
    const before = callsMade++;
    results.set(key, (known = { result: work(), calls: callsMade - before }));
  }
  return known.result;
}

module.exports = { addUp: clock.addUp, leap, readAt, recall, start, wait };
