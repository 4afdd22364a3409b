// Follows the task that a worker of Vitest says is current.
'use strict';

const { hookCallbacks } = require('./points.cjs');
const { seedRandom } = require('./random.cjs');
const { native } = require('./run.cjs');
const { enterTest, leaveTest, noteRunner, prepare, report } = require('./scopes.cjs');
const { fromRoot } = require('./sites.cjs');

/**
 * @typedef {object} Task
 * @property {string} type
 * @property {string} name
 * @property {string} [filepath] Only a file has one.
 * @property {Task} [suite]
 * @property {Task} [file]
 * @property {{state: string, errors?: unknown[]}} [result]
 */

/** The tasks that have begun and have not been reported. @type {Map<Task, import('./scopes.cjs').Scope>} */
const running = new Map();
const collected = new WeakSet();

/**
 * @param {Task | undefined} task
 * @returns {string[]}
 */
const pathOf = (task) => (task === undefined || task.filepath ? [] : [...pathOf(task.suite), task.name]);

/** @param {Task} task */
const fileOf = (task) => task.filepath ?? task.file?.filepath ?? '';

/** @param {Task | undefined} task */
function follow(task) {
  for (const [begun, scope] of running) {
    const { state, errors } = begun.result ?? {};
    if (state === undefined || state === 'run') continue;
    running.delete(begun);
    const failure = state === 'fail' ? { error: errors?.[0] } : undefined;
    // A suite has an error of its own only if a hook failed.
    const counts = begun.type === 'suite' ? errors?.length : state === 'pass' || state === 'fail';
    if (counts) report(fileOf(begun), pathOf(begun).join(' > ') || fromRoot(fileOf(begun)), failure, scope);
  }
  if (task?.filepath && !collected.has(task)) {
    collected.add(task);
    return seedRandom(fromRoot(task.filepath));
  }
  if (task === undefined || running.has(task) || task.result?.state === 'pass' || task.result?.state === 'fail') {
    return leaveTest();
  }
  if (running.size === 0) noteRunner('Vitest', true);
  running.set(task, enterTest(fileOf(task), pathOf(task).join(' > ')));
  native.expectRunnerToAnswer();
}

/** @param {boolean} isRunner Whether this is the main thread of the `vitest` command, which runs no tests. */
function watchVitest(isRunner) {
  if (isRunner) return;
  prepare();
  /** @type {unknown} */
  let followed;
  const look = () => {
    const state = Reflect.get(globalThis, '__vitest_worker__');
    if (state === followed || state === undefined) return;
    followed = state;
    let task = state.current;
    if (task?.filepath) follow(task);
    const set = (/** @type {Task | undefined} */ next) => follow((task = next));
    Object.defineProperty(state, 'current', { get: () => task, set, configurable: true, enumerable: true });
  };
  hookCallbacks({ init: look, before: look });
}

module.exports = { watchVitest };
