// @globals TaskController TaskSignal
'use strict';

const { AbortController, AbortSignal } = require('./abort');
const { priorities } = require('./constants');
const { domError } = require('./errors');
const { exposeTarget } = require('./handlers');
const { expose } = require('./interfaces');
const { priorityOf, taskSignals } = require('./scheduler');

/** @typedef {import('./scheduler').TaskSignalState} TaskSignalState */

const stateOf = (/** @type {object} */ signal) => /** @type {TaskSignalState} */ (taskSignals.get(signal));

class TaskSignal extends AbortSignal {
  get priority() {
    return taskSignals.get(this)?.priority;
  }

  /**
   * @param {Iterable<AbortSignal>} signals
   * @param {{ priority?: any }} [options] A priority, or a signal whose priority to follow.
   */
  static any(signals, options) {
    const { priority = 'user-visible' } = options ?? {};
    const followed = taskSignals.get(priority);
    const signal = makeTaskSignal(AbortSignal.any(signals), followed?.priority ?? priority);
    const source = followed?.source;
    stateOf(signal).source = source;
    if (source) stateOf(source).followers.push(signal);
    return signal;
  }
}

/**
 * @param {AbortSignal} signal
 * @param {unknown} priority
 */
function makeTaskSignal(signal, priority) {
  const state = { priority: priorityOf(priority), changing: false, tasks: new Set(), source: signal, followers: [] };
  taskSignals.set(Object.setPrototypeOf(signal, TaskSignal.prototype), state);
  return signal;
}

/**
 * @param {AbortSignal} signal
 * @param {string} priority
 */
function changePriority(signal, priority) {
  const state = stateOf(signal);
  if (state.changing) throw domError('Cannot change priority during a prioritychange event.', 'NotAllowedError');
  if (priority === state.priority) return;
  const previousPriority = state.priority;
  Object.assign(state, { priority, changing: true });
  for (const task of state.tasks) binding('loop').setTaskPriority(task, priorities.indexOf(priority));
  const event = require('./events').newEvent('TaskPriorityChangeEvent', 'prioritychange', { previousPriority });
  require('./listeners').fire(signal, event);
  for (const follower of state.followers) changePriority(follower, priority);
  state.changing = false;
}

class TaskController extends AbortController {
  /** @param {{ priority?: string }} [options] */
  constructor(options) {
    super();
    makeTaskSignal(this.signal, options?.priority ?? 'user-visible');
  }

  /** @param {string} value */
  setPriority(value) {
    changePriority(this.signal, priorityOf(value));
  }
}

module.exports = { TaskController: expose(TaskController), TaskSignal: exposeTarget(TaskSignal) };
