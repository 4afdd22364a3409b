// What the modules that stand on libuv share: pool requests and async context.
'use strict';

const { fillIn } = require('../../shared/tracker');

const { asyncContext, setAsyncContext } = binding('engine');

let poolHasStarted = false;
let threads = 4;

const poolSize = () => threads;

/** libuv reads its size when the first job comes. Before Node 22, that is the reading of an ES module's own file. */
function startPool() {
  poolHasStarted = true;
  const { given, variable } = require('../process/environment');
  const isEarly = host.major < 22 && !require('../loader/commonjs').entry.module;
  const size = isEarly ? given.UV_THREADPOOL_SIZE : variable('UV_THREADPOOL_SIZE');
  if (size === undefined) return;
  threads = Math.min(Math.max(parseInt(size, 10) || 1, 1), 1024);
  binding('pool').setThreads(threads);
}

/**
 * Runs a call on the thread pool.
 * @param {string} api
 * @param {() => void} done
 * @param {{ trips?: number, workMs?: number, isLookup?: boolean, owner?: object }} [cost]
 *   `trips` counts its chained requests.
 */
function submit(api, done, { trips = 1, workMs = 0, isLookup = false, owner } = {}) {
  if (!poolHasStarted) fillIn(startPool);
  binding('pool').submit(api, done, trips, workMs, isLookup, owner);
}

/**
 * A handle's events belong to the async context that made the handle, not to the one that caused them.
 * @returns {(callback: () => void) => () => void} Ties a callback to the context of now, or else to none.
 */
function captureContext(inherits = true) {
  const context = inherits ? asyncContext() : undefined;
  return (callback) => () => {
    setAsyncContext(context);
    callback();
  };
}

/** A handle's hold on the loop, which it has while it is both active and ref'd. */
class LoopHold {
  isActive = false;
  isReferenced = true;

  /** @param {{ isActive?: boolean, isReferenced?: boolean }} change */
  update(change) {
    const held = this.isActive && this.isReferenced;
    Object.assign(this, change);
    if (held !== (this.isActive && this.isReferenced)) binding('handles').hold(!held);
  }
}

let pollFlags = 0;

/** Says whether something has happened since the last poll began. That poll's wait did not see it. */
class PollFlag {
  #id = ++pollFlags;

  raise() {
    binding('system').raiseFlag(this.#id);
  }

  get isRaised() {
    return binding('system').isRaised(this.#id);
  }
}

module.exports = { PollFlag, LoopHold, captureContext, poolSize, submit };
