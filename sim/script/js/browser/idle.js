// @globals requestIdleCallback cancelIdleCallback
'use strict';

const { requireFunction } = require('./refusals');
const { idleSpin, maySeePriority } = require('./unseen');

const loop = binding('loop');

/** In a program that has a spin, a deadline that is asked this often is taken to be in it. */
const callsOfSpin = 100;

class IdleDeadline {
  didTimeout = loop.idleTimedOut();

  /** @type {number | undefined} On the program's clock, once it has asked. */
  #end;
  #calls = 0;

  timeRemaining() {
    const spin = idleSpin();
    if (spin?.isUnseen) {
      loop.useUpIdlePeriod(spin.spare);
      return 0;
    }
    // The clock, unlike the loop, lets a spin end soon.
    if (spin && ++this.#calls > callsOfSpin) binding('clock').noteSpin();
    const now = binding('engine').now('IdleDeadline.timeRemaining');
    this.#end ??= now + loop.idleTimeRemaining();
    // In whole microseconds, or the error of floating point could make it more than 50 ms.
    const remaining = Math.max(0, Math.round((this.#end - now) * 1000) / 1000);
    if (remaining === 0 && !this.didTimeout) loop.endIdlePeriod();
    return remaining;
  }
}

/**
 * @param {(deadline: IdleDeadline) => void} callback
 * @param {{ timeout?: number }} [options]
 */
function requestIdleCallback(callback, options) {
  requireFunction(callback, 'requestIdleCallback');
  const run = () => {
    // What `scheduler.yield()` inherits: see ./scheduler.
    if (maySeePriority()) binding('engine').setAsyncContext({ priority: 'background' });
    callback(new IdleDeadline());
  };
  run.standsFor = callback;
  return loop.requestIdle(run, (options?.timeout ?? 0) >>> 0);
}

module.exports = { requestIdleCallback, cancelIdleCallback: (id = 0) => loop.cancelIdle(id >>> 0) };
