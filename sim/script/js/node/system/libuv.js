// What the modules that stand on libuv share: pool requests, system errors and async context.
'use strict';

const { asyncContext, setAsyncContext } = binding('engine');

/** Each code's number and libuv's words for it. */
const systemErrors = {
  ENOENT: [-2, 'no such file or directory'],
  EBADF: [-9, 'bad file descriptor'],
  EEXIST: [-17, 'file already exists'],
  ENOTDIR: [-20, 'not a directory'],
  EISDIR: [-21, 'illegal operation on a directory'],
  EINVAL: [-22, 'invalid argument'],
  EPIPE: [-32, 'broken pipe'],
  ENOTEMPTY: [-39, 'directory not empty'],
  EADDRINUSE: [-98, 'address already in use'],
  ECONNRESET: [-104, 'connection reset by peer'],
  ECONNREFUSED: [-111, 'connection refused'],
  ENOTFOUND: [-3008, 'unknown node or service'],
};

/** @typedef {keyof typeof systemErrors} SystemCode */

/** @param {SystemCode} code */
const describeCode = (code) => systemErrors[code][1];

/**
 * @param {string} message
 * @param {SystemCode} code
 * @param {string} syscall
 * @param {object} [details]
 */
function systemError(message, code, syscall, details) {
  const errno = host.major < 12 && !message.startsWith(code) ? code : systemErrors[code][0];
  return Object.assign(new Error(message), { errno, code, syscall }, details);
}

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
 * @param {{ trips?: number, workMs?: number, isLookup?: boolean, owner?: object }} [cost] `trips` counts its chained requests.
 */
function submit(api, done, { trips = 1, workMs = 0, isLookup = false, owner } = {}) {
  if (!poolHasStarted) startPool();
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

module.exports = { PollFlag, LoopHold, captureContext, describeCode, poolSize, submit, systemError };
