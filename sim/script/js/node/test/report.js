// The report of `node:test`.
//
// It is one line a test, on standard error. Node's goes to standard output, with times that no claim could
// match. It passes through no stream, so it leaves no state that would keep the paths of a search apart.
'use strict';

const { textOf } = require('../thrown');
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

/** @param {() => void} action It costs no time, and observes no number. */
const offstage = (action) => binding('work').waive(() => engine.onEstimates(action));

/** @param {string} line */
const print = (line) => engine.print(`${line}\n`, true);

/** @type {string[]} The names of the test that is being reported and of those around it, the outermost first. */
const names = [];

/** @param {{ name: string, nesting: number }} test */
function noteStart({ name, nesting }) {
  binding('work').waive(() => names.splice(nesting, Infinity, engine.isLazy(name) ? '[..]' : name));
}

/** @type {(outcome: string, test: any) => void} */
function report(outcome, { name, nesting, skip, todo, file, line, column, details: { error, type } }) {
  if (skip !== undefined) binding('process').noteSkippedTest();
  if (error && todo === undefined) binding('process').noteFailedTest();
  const remark = skip !== undefined ? ' # SKIP' : todo !== undefined ? ' # TODO' : '';
  const cause = error?.code === 'ERR_TEST_FAILURE' ? error.cause : error;
  offstage(() => {
    const text = error ? textOf(cause) : '';
    print(`${outcome} - ${name}${remark}${error ? `: ${text}` : ''}`);
    if (type === 'suite') return;
    const status = error && todo === undefined ? 1 : remark ? 2 : 0;
    const fullName = names.slice(0, nesting + 1).join(' > ');
    binding('process').reportTest(fullName, status, text, file ?? '', line ?? 0, column ?? 0);
  });
}

/** @param {any} events In the place of the pipeline from them through a reporter. */
function compose(events) {
  binding('process').nextTick(block, startingMs);
  binding('work').waive(() => events.on('test:start', noteStart));
  events.on('test:pass', (/** @type {object} */ test) => report('ok', test));
  events.on('test:fail', (/** @type {object} */ test) => report('not ok', test));
  events.on('test:diagnostic', (/** @type {{ nesting: number, message: string }} */ { message }) => {
    if (engine.isLazy(message) || !totals.test(message)) offstage(() => print(`# ${message}`));
  });
  return { pipe() {} };
}

module.exports = { Events, compose };
