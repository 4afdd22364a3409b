// Puts this thread on a virtual clock, and checks that every way to read the time then shows it.
'use strict';

const { performance } = require('perf_hooks');
const { Script } = require('vm');
const { nameDelay } = require('./names.cjs');
const { hasStartedWorker, watchPoints } = require('./points.cjs');
const { native, record, settings } = require('./run.cjs');
const { isCalledByRunner } = require('./sites.cjs');

// A test may have replaced these by the time that a runner's thread goes on its clock.
const reads = {
  'Date.now': Date.now,
  'process.hrtime': process.hrtime,
  'performance.now': performance.now.bind(performance),
  setTimeout: ((set, clear) => () => clear(set(() => {})))(setTimeout, clearTimeout),
};

let isAttached = false;

/**
 * Makes each call of a method a step. Natively, such a read cannot be told from the garbage collector's.
 * @param {any} owner
 * @param {string} name
 */
function stepBefore(owner, name) {
  /** @type {ProxyHandler<Function>['apply'] & Function} */
  const apply = (method, receiver, values) => {
    native.readHrtime(Number(settings.surveys && native.isReadAPoint() === 1 && isCalledByRunner(apply)));
    return Reflect.apply(method, receiver, values);
  };
  Object.defineProperty(owner, name, { value: new Proxy(owner[name], { apply }) });
}

/** Call it before the program can keep a reference to any of these. */
function watchFineClocks() {
  stepBefore(process.hrtime, 'bigint');
  for (const name of ['hrtime', 'uptime']) stepBefore(process, name);
  for (const name of ['now', 'mark', 'measure']) stepBefore(Object.getPrototypeOf(performance), name);
}

/** A replay moves the wall clock to the same part of a second, and the origin of `performance.now` with it. */
function followWallClock() {
  const origin = performance.timeOrigin - native.wallOffset();
  Object.defineProperty(Object.getPrototypeOf(performance), 'timeOrigin', { get: () => origin + native.wallOffset() });
}

/** A synchronous sleep takes no real time, as long as no other thread could end it. Call it on a main thread. */
function skipSynchronousSleeps() {
  Atomics.wait = new Proxy(Atomics.wait, {
    apply(wait, receiver, [array, index, value, timeout]) {
      const isSleep = !hasStartedWorker() && Number.isFinite(timeout) && timeout > 0;
      const result = Reflect.apply(wait, receiver, [array, index, value, isSleep ? 0 : timeout]);
      if (isSleep && result === 'timed-out') native.stall(timeout);
      return result;
    },
  });
}

/** The timeout of a `vm` script runs in real time, of which a busy machine lets the script compute for only a part. */
function followScriptTimeouts() {
  const prototype = /** @type {any} */ (Script.prototype);
  for (const name of ['runInContext', 'runInThisContext']) {
    prototype[name] = new Proxy(prototype[name], {
      apply(run, script, values) {
        const timeout = values.at(-1)?.timeout;
        if (timeout === undefined) return Reflect.apply(run, script, values);
        const end = native.now() + timeout;
        try {
          return Reflect.apply(run, script, values);
        } catch (/** @type {any} */ error) {
          if (error?.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') native.stall(end - native.now());
          throw error;
        }
      },
    });
  }
}

/** Throws if the library has no hold on this Node. */
function attach() {
  if (isAttached) return;
  isAttached = true;
  if (!native.attach(Number(settings.surveys), Number(settings.named.length > 0), nameDelay)) {
    throw new Error('the library could not be preloaded, or found no thread pool that it knows');
  }
  for (const [name, read] of Object.entries(reads)) {
    const before = native.clockReads();
    read();
    if (native.clockReads() === before) throw new Error(`its ${name} does not read the clock in a known way`);
  }
  followWallClock();
  followScriptTimeouts();
  watchPoints();
  record('clock');
}

module.exports = { attach, skipSynchronousSleeps, watchFineClocks };
