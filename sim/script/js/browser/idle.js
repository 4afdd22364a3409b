// @globals requestIdleCallback cancelIdleCallback
'use strict';

const { requireFunction } = require('./refusals');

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
