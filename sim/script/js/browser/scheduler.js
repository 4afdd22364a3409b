// @globals scheduler Scheduler
// https://wicg.github.io/scheduling-apis/
'use strict';

const { priorities } = require('./constants');
const { requireFunction } = require('./errors');
const { expose } = require('./interfaces');
const { running } = require('./running_task');

const engine = binding('engine');
const loop = binding('loop');

/**
 * What a task was posted with. It is the async context of the task's callback, from which `yield` inherits it.
 * @typedef {{ priority?: string, signal?: any }} SchedulingState
 */

/**
 * @typedef {object} TaskSignalState
 * @property {string} priority
 * @property {boolean} changing
 * @property {Set<number>} tasks
 * @property {object} [source] The controller's signal that gives it its priority, unless that is fixed.
 * @property {any[]} followers
 */

/** @type {WeakMap<object, TaskSignalState>} */
const taskSignals = new WeakMap();

/** @param {unknown} value */
function priorityOf(value) {
  if (!priorities.includes(`${value}`)) throw new TypeError(`'${value}' is not a valid value of TaskPriority.`);
  return `${value}`;
}

/**
 * @param {SchedulingState} state
 * @param {{ callback?: Function, delay?: number }} task Without a callback it is a continuation.
 */
function schedule(state, { callback, delay = 0 }) {
  const { signal } = state;
  if (signal?.aborted) return Promise.reject(signal.reason);
  const { promise, resolve, reject } = Promise.withResolvers();
  const followed = state.priority === undefined ? taskSignals.get(signal) : undefined;
  let started = false;
  let finished = false;

  const call = () => {
    engine.setAsyncContext(state);
    try {
      const result = callback?.();
      settle = () => resolve(result);
    } catch (error) {
      settle = () => reject(error);
    }
  };
  let settle = () => resolve(undefined);
  const steps = () => {
    started = true;
    followed?.tasks.delete(id);
    running.state = state;
    if (callback) loop.invoke(call, 'scheduler.postTask');
    running.state = undefined;
    finished = true;
    settle();
  };
  call.standsFor = steps.standsFor = callback;

  const priority = state.priority ?? followed?.priority ?? 'user-visible';
  const id = loop.postTask(steps, priorities.indexOf(priority), !callback, delay);
  followed?.tasks.add(id);
  if (signal) {
    require('./abort').whenAborted(signal, () => {
      if (finished) return;
      if (!started) loop.cancelTask(id);
      reject(signal.reason);
    });
  }
  return promise;
}

class Scheduler {
  /**
   * @param {Function} callback
   * @param {SchedulingState & { delay?: number }} [options]
   */
  postTask(callback, options) {
    try {
      requireFunction(callback, 'postTask');
      const { priority, signal, delay = 0 } = options ?? {};
      if (!(delay >= 0 && delay < Infinity)) throw new TypeError("The 'delay' is outside the range of its type.");
      const state = { priority: priority === undefined ? undefined : priorityOf(priority), signal };
      return schedule(state, { callback, delay: Math.trunc(delay) });
    } catch (error) {
      return Promise.reject(error);
    }
  }

  yield() {
    return schedule(engine.asyncContext() ?? {}, {});
  }
}

module.exports = { Scheduler: expose(Scheduler), scheduler: new Scheduler(), priorityOf, taskSignals };
