// What the modules that stand on libuv share: pool requests and async context.
'use strict';

const { fillIn, isTracked } = require('../../shared/tracker');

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
  #socket;

  /** @param {number} [socket] A loop without time has no other handles. */
  constructor(socket) {
    if (isTracked && !socket) binding('tracker').needTime();
    this.#socket = socket;
  }

  /** @param {{ isActive?: boolean, isReferenced?: boolean }} change */
  update(change) {
    const held = this.isActive && this.isReferenced;
    Object.assign(this, change);
    if (held !== (this.isActive && this.isReferenced)) binding('handles').hold(!held);
    if (isTracked && this.#socket) binding('sockets').setReferenced(this.#socket, this.isReferenced);
  }

  /** Whether an event comes at all depends on the hold, so the event races with a change of it. */
  noteEvent() {}
}

/** What has happened to a socket or a port since the last poll began, whose wait did not see it. */
const Just = { readable: 0, askedToShutDown: 1, shut: 2, delivered: 3 };

/** @type {(owner: number, flag: number) => void} */
const noteJust = (owner, flag) => binding('sockets').raiseFlag(owner, flag);

/** @type {(owner: number, flag: number) => boolean} A loop without time cannot tell if a poll has begun since. */
const isJust = (owner, flag) =>
  binding('sockets').isRaised(owner, flag) && !(isTracked && binding('system').choose(2) === 0);

module.exports = { Just, LoopHold, captureContext, isJust, noteJust, poolSize, submit };
