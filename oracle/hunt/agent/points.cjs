// Shows the library each request and callback of this thread, and takes the delays of timers and immediates.
'use strict';

const { createHook, executionAsyncResource } = require('async_hooks');
const { promiseHooks } = require('v8');
const { kinds, noteCallback, noteRequest } = require('./names.cjs');
const { native, settings } = require('./run.cjs');
const { captureStack, isCalledByRunner } = require('./sites.cjs');
const { traceCallback, traceRequest } = require('./trace.cjs');

const { nextTick } = process;

/** @typedef {{due: number, period: number}} Timer Its period is 0 unless it repeats. */

/** The program's timers. @type {WeakMap<object, Timer>} */
const timers = new WeakMap();
/** Node's own and the runner's, which come and go by what earlier tests did, and so are not counted. */
const internalTimers = new WeakSet();
let hasWorkers = false;

/**
 * Enables hooks, but not for promises, which would get slower and gain properties that tests can see.
 * @param {import('async_hooks').HookCallbacks} callbacks
 */
function hookCallbacks(callbacks) {
  const original = { ...promiseHooks };
  const ignore = () => () => {};
  Object.assign(promiseHooks, { createHook: ignore, onInit: ignore });
  const hook = createHook(callbacks).enable();
  Object.assign(promiseHooks, original);
  return hook;
}

/** @param {number} delay */
function stall(delay) {
  if (delay > 0) native.stall(delay);
}

/** @param {NodeJS.Timeout & {_idleTimeout: number, _repeat: number | null}} timer */
function setTimer(timer) {
  const wait = Math.trunc(timer._idleTimeout);
  stall(native.point(kinds.timerSet, wait, 0));
  timers.set(timer, { due: native.now() + wait, period: timer._repeat ? wait : 0 });
}

/** @param {Timer} timer */
function fireTimer(timer) {
  // Node counts in whole milliseconds, so a timer can be early by a part of one. Here none is, unless the plan asks.
  const early = timer.due - native.now();
  if (native.point(kinds.timerEarly, 0, 0) === 0 && early < 1) stall(early);
  timer.due += timer.period;
  stall(native.point(kinds.timerFire, timer.period, 0));
}

/**
 * @param {number} _id
 * @param {string} type
 * @param {number} _trigger
 * @param {any} resource
 */
function init(_id, type, _trigger, resource) {
  if (type === 'PROMISE') return;
  if (settings.named.length > 0) noteRequest(resource, type);
  if (type === 'TickObject' || type === 'Microtask') return;
  if (type === 'Timeout' && (!resource.hasRef() || (native.isInSuite() && isCalledByRunner(init)))) {
    internalTimers.add(resource);
    return;
  }
  if (settings.traces) traceRequest(resource, type);
  const mayBeLoaders = type === 'FSREQPROMISE' || type === 'FILEHANDLECLOSEREQ';
  native.request(Number(settings.surveys && mayBeLoaders && isCalledByRunner(init)));
  if (type === 'Timeout') setTimer(resource);
  if (type === 'Immediate') {
    const delay = native.point(kinds.immediate, 0, Number(settings.surveys && isCalledByRunner(init)));
    if (delay > 0) nextTick(stall, delay);
  }
  if (type !== 'WORKER') return;
  hasWorkers = true;
  // The thread of the module loader's hooks serves this one, and needs no turns of its own.
  if (!`${captureStack(init, 5).stack}`.includes('node:internal/modules/esm/hooks')) native.expectWorker();
}

function before() {
  const resource = executionAsyncResource();
  if (resource instanceof Promise) return;
  if (settings.named.length > 0) noteCallback(resource);
  const isTick = resource.constructor === Object;
  if (isTick || internalTimers.has(resource)) return;
  native.beginCallback();
  const timer = timers.get(resource);
  if (timer !== undefined) fireTimer(timer);
  if (settings.traces) traceCallback(resource);
}

function watchPoints() {
  hookCallbacks({ init, before });
}

module.exports = { hasStartedWorker: () => hasWorkers, hookCallbacks, watchPoints };
