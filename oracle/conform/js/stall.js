/* exported stall */

/**
 * Stalls the process so that Node's millisecond clock reads as it does in one schedule. It changes nothing else.
 * Each map takes the number of a call, from 0, to the millisecond that the process waits for at that point.
 * @param {Record<'beforeTimer' | 'afterTimer' | 'afterWrite' | 'afterCallback', Record<number, number>>} plan
 */
function stall(plan) {
  'use strict';
  const { hrtime, stdout } = process;
  let counts = null;
  let origin = Infinity;

  // This is the clock of Node's loop, which drops the fraction.
  function now() {
    const time = hrtime();
    return time[0] * 1000 + Math.floor(time[1] / 1e6);
  }

  function reach(point) {
    const millisecond = counts === null ? undefined : plan[point][counts[point]++];
    if (millisecond === undefined) return;
    if (origin === Infinity) {
      // A process that has just slept is the last to be interrupted, and a fresh millisecond is all left for its work.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
      origin = now() + 1 - millisecond;
    }
    while (now() < origin + millisecond);
  }

  const followed = (call, point) =>
    function (...args) {
      try {
        return call.apply(this, args);
      } finally {
        reach(point);
      }
    };

  for (const name of ['setTimeout', 'setInterval', 'setImmediate']) {
    const set = global[name];
    const isTimer = name !== 'setImmediate';
    global[name] = Object.assign((callback, ...args) => {
      if (isTimer) reach('beforeTimer');
      const handle = set(typeof callback === 'function' ? followed(callback, 'afterCallback') : callback, ...args);
      if (isTimer) reach('afterTimer');
      return handle;
    }, set);
  }

  // Code that runs for the first time is slow enough to cross a millisecond, so run it beforehand.
  const write = stdout.write;
  stdout.write = followed((_text, done) => write.call(stdout, '', done), 'afterWrite');
  for (let round = 0; round < 20; round++) {
    clearTimeout(setTimeout(now, 2 ** 31 - 1));
    clearImmediate(setImmediate(now));
    process.nextTick(console.log, '');
    Promise.resolve().then(now);
    if (global.queueMicrotask) queueMicrotask(now);
    process._tickCallback();
  }
  stdout.write = followed(write, 'afterWrite');
  counts = { beforeTimer: 0, afterTimer: 0, afterWrite: 0, afterCallback: 0 };
}
