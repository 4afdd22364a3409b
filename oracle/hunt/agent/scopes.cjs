// What the runners' adapters call: where each test begins and ends, and how it went.
'use strict';

const { stripVTControlCharacters } = require('util');
const { isMainThread } = require('worker_threads');
const { attach, skipSynchronousSleeps, watchFineClocks } = require('./clocks.cjs');
const { fixRandom, hash, seedRandom } = require('./random.cjs');
const { native, record, settings } = require('./run.cjs');
const { fromRoot, projectSite } = require('./sites.cjs');

/** @typedef {{id: number, began: number, delayed: number}} Scope */

const longestMessage = 2000;
/** What Mocha, Jest, Vitest, node:test and tape, and AVA say when a test runs out of time. */
const timeoutMessages = [
  /^Timeout of \d+ms exceeded/,
  /Exceeded timeout of \d|Async callback was not invoked within/,
  /^(Test|Hook) timed out in \d/,
  /timed out after \d+ms$/,
  /^Test timeout exceeded/,
];

/** How often each name has been entered. @type {Map<string, number>} */
const occurrences = new Map();
/** @type {Scope} */
let current = { id: 0, began: 0, delayed: 0 };
/** The scope in which this thread started, until that turns out to be a runner's start-up. */
let startUp = 0;
let isPrepared = false;

/** Call it before any of the program runs, on a thread that may go on a clock. */
function prepare() {
  if (isPrepared || !settings.controls) return;
  isPrepared = true;
  fixRandom(Math);
  watchFineClocks();
}

function awaitDebugger() {
  const inspector = require('inspector');
  if (inspector.url() !== undefined) return;
  inspector.open(undefined, undefined, true);
  debugger; // eslint-disable-line no-debugger -- The test comes next: set breakpoints, and go on.
}

/**
 * @param {number} id
 * @param {boolean} isInSuite
 */
function enter(id, isInSuite) {
  if (!settings.controls) return current;
  prepare();
  attach();
  if (settings.inspected.includes(id)) awaitDebugger();
  seedRandom(id);
  native.enter(id, Number(isInSuite));
  current = { id, began: native.now(), delayed: native.delayed() };
  return current;
}

/** @param {string} name */
function idOf(name) {
  const occurrence = occurrences.get(name) ?? 0;
  occurrences.set(name, occurrence + 1);
  return hash(`${name}\n${occurrence}`) || 1;
}

/** @param {string} file */
function enterScript(file) {
  startUp = enter(idOf(file), false).id;
  if (settings.controls) skipSynchronousSleeps();
}

function enterChild() {
  startUp = enter(native.inheritedScope(), false).id;
  if (isMainThread) skipSynchronousSleeps();
  record('child', startUp, native.parentScope());
}

/** Notes that the scope in which this thread started is a runner's or a tool's, and so is not to be delayed. */
function spareStartUp() {
  if (startUp !== 0) record('start-up', startUp);
  startUp = 0;
}

/** Notes that this thread runs a suite. All that it has done so far, and does until the next test, is not delayed. */
function leaveTest() {
  if (!settings.controls) return;
  prepare();
  attach();
  spareStartUp();
  native.enter(0, 1);
}

/**
 * Begins a test, or a hook that is no part of one.
 * @param {string} file
 * @param {string} name
 */
function enterTest(file, name) {
  if (startUp !== 0) leaveTest();
  return enter(idOf(`${fromRoot(file)}\n${name}`), true);
}

/** @param {any} error Whatever was thrown. */
function failureOf(error) {
  let text = 'it failed';
  try {
    text = String(error?.message || error);
  } catch {
    // It has no text.
  }
  const message = stripVTControlCharacters(text).trim().slice(0, longestMessage);
  const isTimeout = timeoutMessages.some((pattern) => pattern.test(message));
  return { message, at: error?.site ?? projectSite(error?.stack), isTimeout };
}

/**
 * @param {string} file
 * @param {string} name
 * @param {{error: unknown} | undefined} failure
 * @param {Scope} scope Where it ran.
 */
function report(file, name, failure, scope = current) {
  const isTimed = settings.controls && scope.id !== 0;
  const ms = isTimed ? Math.max(native.now() - scope.began - (native.delayed() - scope.delayed), 0) : 0;
  record('result', scope.id, { file: fromRoot(file), name, ms, failure: failure && failureOf(failure.error) });
}

/**
 * @param {string} name
 * @param {boolean} isFollowed Whether its tests have been found. Otherwise it has only started.
 */
function noteRunner(name, isFollowed) {
  record('runner', name, isFollowed);
}

function reportCrashes() {
  process.on('uncaughtExceptionMonitor', (error) => record('crash', failureOf(error)));
}

module.exports = {
  enterChild,
  enterScript,
  enterTest,
  leaveTest,
  noteRunner,
  prepare,
  report,
  reportCrashes,
  spareStartUp,
};
