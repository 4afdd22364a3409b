// @globals requestIdleCallback cancelIdleCallback
'use strict';

const { requireFunction } = require('./refusals');
const { idleSpin } = require('./unseen');

const loop = binding('loop');

class IdleDeadline {
  didTimeout = loop.idleTimedOut();

  /** @type {number | undefined} On the program's clock, once it has asked. */
  #end;

  timeRemaining() {
    const spin = idleSpin();
    if (spin?.isEmpty) {
      loop.useUpIdlePeriod(spin.spare);
      return 0;
    }
    // The clock, unlike the loop, lets a spin end soon.
    if (spin) binding('clock').noteSpin();
    const now = binding('engine').now('IdleDeadline.timeRemaining');
    this.#end ??= now + loop.idleTimeRemaining();
    if (now >= this.#end && !this.didTimeout) loop.endIdlePeriod();
    return Math.max(0, this.#end - now);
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
    binding('engine').setAsyncContext({ priority: 'background' });
    callback(new IdleDeadline());
  };
  run.standsFor = callback;
  return loop.requestIdle(run, (options?.timeout ?? 0) >>> 0);
}

module.exports = { requestIdleCallback, cancelIdleCallback: (id = 0) => loop.cancelIdle(id >>> 0) };
