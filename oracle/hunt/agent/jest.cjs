// Follows the events that jest-circus gives a test file's environment. Up to Jest 26, the default is jest-jasmine2.
'use strict';

const { fixRandom, seedRandom } = require('./random.cjs');
const { enterTest, leaveTest, noteRunner, prepare, report } = require('./scopes.cjs');
const { fromRoot } = require('./sites.cjs');

/** @typedef {{name: string, parent?: Block}} Block */

/**
 * @param {Block} block
 * @returns {string[]}
 */
const pathOf = (block) => (block.parent === undefined ? [] : [...pathOf(block.parent), block.name]);

/** @param {any} entry An error, or what was thrown and an error that has the stack of the test. */
function errorOf(entry) {
  if (!Array.isArray(entry)) return entry;
  const [thrown, placed] = entry;
  return thrown?.stack ? thrown : { message: thrown ?? placed?.message, stack: placed?.stack };
}

/**
 * @param {string} file
 * @param {any} event
 */
function follow(file, { name, test, hook }) {
  if (name === 'test_start') enterTest(file, pathOf(test).join(' '));
  if (name === 'hook_start' && hook.type.endsWith('All')) enterTest(file, `${pathOf(hook.parent)} ${hook.type}`);
  if (name === 'test_done') {
    report(file, pathOf(test).join(' '), test.errors.length > 0 ? { error: errorOf(test.errors[0]) } : undefined);
  }
  if (name === 'test_done' || name === 'run_finish') leaveTest();
}

let runningFile = '';

/** @param {Record<string, Function>} reporter The prototype of the one that jest-jasmine2 makes for each file. */
function watchJasmineReporter(reporter) {
  /** @type {Record<string, (result: any) => void>} */
  const listeners = {
    suiteStarted: (suite) => enterTest(runningFile, `${suite.fullName} beforeAll`),
    specStarted: (spec) => enterTest(runningFile, spec.fullName),
    specDone({ fullName, status, failedExpectations: [error] }) {
      if (status === 'passed' || status === 'failed') report(runningFile, fullName, error && { error });
      leaveTest();
    },
    jasmineDone: leaveTest,
  };
  for (const [name, listen] of Object.entries(listeners)) {
    const method = reporter[name];
    reporter[name] = function (/** @type {unknown} */ result) {
      listen(result);
      return method.call(this, result);
    };
  }
}

/** @param {NodeJS.Module} runner The module that Jest calls for each file. */
function watchJest(runner) {
  const runFile = runner.exports.default ?? runner.exports;
  prepare();
  /** @param {any[]} values */
  const runFileOnClock = (...values) => {
    const [, , environment, , file] = values;
    const { handleTestEvent } = environment;
    environment.handleTestEvent = (/** @type {unknown} */ event, /** @type {unknown} */ state) => {
      follow(file, event);
      return handleTestEvent?.call(environment, event, state);
    };
    runningFile = file;
    noteRunner('Jest', true);
    leaveTest();
    seedRandom(fromRoot(file));
    fixRandom(environment.global.Math);
    return runFile(...values);
  };
  runner.exports = runFileOnClock;
}

module.exports = { watchJasmineReporter, watchJest };
