// @globals requestIdleCallback cancelIdleCallback IdleDeadline
'use strict';

const { requireFunction, requireWindow } = require('./errors');
const { expose } = require('./interfaces');

const loop = binding('loop');

class IdleDeadline {
  didTimeout = loop.idleTimedOut();

  timeRemaining() {
    return this.didTimeout ? 0 : loop.idleTimeRemaining('IdleDeadline.timeRemaining');
  }
}

/**
 * @param {(deadline: IdleDeadline) => void} callback
 * @param {{ timeout?: number }} [options]
 */
function requestIdleCallback(callback, options) {
  requireWindow(this);
  requireFunction(callback, 'requestIdleCallback');
  const run = () => {
    // What `scheduler.yield()` inherits: see ./scheduler.
    binding('engine').setAsyncContext({ priority: 'background' });
    callback(new IdleDeadline());
  };
  run.standsFor = callback;
  return loop.requestIdle(run, (options?.timeout ?? 0) >>> 0);
}

function cancelIdleCallback(id = 0) {
  requireWindow(this);
  loop.cancelIdle(id >>> 0);
}

module.exports = { IdleDeadline: expose(IdleDeadline), requestIdleCallback, cancelIdleCallback };
