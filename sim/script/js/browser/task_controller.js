// @globals TaskController TaskSignal
'use strict';

const { AbortController, AbortSignal } = require('../shared/abort');
const { priorities } = require('./constants');
const { defineHandlers } = require('./global_scope');
const { domError } = require('./refusals');
const { priorityOf, taskSignals } = require('./scheduler');

class TaskSignal extends AbortSignal {
  get priority() {
    return taskSignals.get(this)?.priority;
  }

  /** @returns {never} */
  static any() {
    return unsupported('TaskSignal.any');
  }
}

defineHandlers(TaskSignal.prototype, ['prioritychange']);

class TaskController extends AbortController {
  #state;

  /** @param {{ priority?: string }} [options] */
  constructor(options) {
    super();
    this.#state = { priority: priorityOf(options?.priority ?? 'user-visible'), changing: false, tasks: new Set() };
    taskSignals.set(Object.setPrototypeOf(this.signal, TaskSignal.prototype), this.#state);
  }

  /** @param {string} value */
  setPriority(value) {
    const state = this.#state;
    const priority = priorityOf(value);
    if (state.changing) throw domError('Cannot change priority during a prioritychange event.', 'NotAllowedError');
    if (priority === state.priority) return;
    const previousPriority = state.priority;
    Object.assign(state, { priority, changing: true });
    for (const task of state.tasks) binding('loop').setTaskPriority(task, priorities.indexOf(priority));
    const { TaskPriorityChangeEvent } = require('./events');
    require('./listeners').fire(this.signal, new TaskPriorityChangeEvent('prioritychange', { previousPriority }));
    state.changing = false;
  }
}

module.exports = { TaskController, TaskSignal };
