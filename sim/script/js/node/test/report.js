// The report of `node:test`.
//
// It is one line a test, on standard error. Node's goes to standard output, with times that no claim could
// match. It passes through no stream, so it leaves no state that would keep the paths of a search apart.
'use strict';

const { textOf } = require('../../shared/thrown');
const { block } = require('../../shared/work');
const EventEmitter = require('../library/modules').load('events');

const engine = binding('engine');

const totals = /^(tests|suites|pass|fail|cancelled|skipped|todo|duration_ms) [\d.]+$/;

/** In the place of the stream of events, which the harness also emits. */
class Events extends EventEmitter {
  push() {
    return true;
  }
}

/** The usual milliseconds of Node's pipeline for the report, which runs in ticks once the first tests have begun. */
const startingMs = 2.5;

/** @param {() => string} line */
const print = (line) => binding('work').waive(() => engine.onEstimates(() => engine.print(`${line()}\n`, true)));

/** @type {(outcome: string, test: any) => void} */
function printResult(outcome, { name, skip, todo, details: { error } }) {
  if (skip !== undefined) binding('process').noteSkippedTest();
  if (error && todo === undefined) binding('process').noteFailedTest();
  const remark = skip !== undefined ? ' # SKIP' : todo !== undefined ? ' # TODO' : '';
  const cause = error?.code === 'ERR_TEST_FAILURE' ? error.cause : error;
  print(() => `${outcome} - ${name}${remark}${error ? `: ${textOf(cause)}` : ''}`);
}

/** @param {any} events In the place of the pipeline from them through a reporter. */
function compose(events) {
  binding('process').nextTick(block, startingMs);
  events.on('test:pass', (/** @type {object} */ test) => printResult('ok', test));
  events.on('test:fail', (/** @type {object} */ test) => printResult('not ok', test));
  events.on('test:diagnostic', (/** @type {{ nesting: number, message: string }} */ { message }) => {
    if (engine.isLazy(message) || !totals.test(message)) print(() => `# ${message}`);
  });
  return { pipe() {} };
}

module.exports = { Events, compose };
