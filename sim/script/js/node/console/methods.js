// The methods that Node's own console does for ours. Timing stays ours, so that a duration stays lazy.
'use strict';

const { consoleTimers } = require('../../shared/console_timers');
const { load } = require('../library/modules');
const process = require('../process/process');
const { console, leaveToNode } = require('./console');

/** @returns {any} */
function nodesOwn() {
  const record = { exports: /** @type {any} */ ({}) };
  require('../library/scope').run(host.major < 12 ? 'console' : 'internal/console/global', record, false);
  const made = record.exports;
  if (host.major < 12) return made;
  const { kBindProperties, kBindStreamsLazy } = load('internal/console/constructor');
  made[kBindStreamsLazy](process);
  made[kBindProperties](true, 'auto');
  return made;
}

const real = nodesOwn();

// `instanceof Console` looks for one of these marks.
for (const key of Object.getOwnPropertySymbols(real).filter((each) => real[each] === true)) {
  Object.defineProperty(console, key, { value: true, configurable: true });
}

// Some methods print through others, which the program may have replaced.
const methods = { ...real };
for (const name of ['log', 'warn', 'error']) real[name] = (...values) => console[name](...values);

/** @param {number} milliseconds */
function formatSpan(milliseconds) {
  if (host.major < 12) return `${milliseconds.toFixed(3)}ms`;
  return (load('internal/console/constructor').formatTime ?? load('internal/util/debuglog').formatTime)(milliseconds);
}

// These only tell an inspector.
for (const name of ['markTimeline', 'profile', 'profileEnd', 'timeStamp', 'timeline', 'timelineEnd']) {
  methods[name] = () => {};
}

Object.assign(methods, {
  context: () => unsupported('console.context', 'use console itself'),

  createTask(/** @type {unknown} */ name) {
    if (typeof name !== 'string' || name === '') throw new Error('First argument must be a non-empty string.');
    return { run: (/** @type {() => unknown} */ action) => action() };
  },

  ...consoleTimers((...values) => console.log(...values), (message) => process.emitWarning(message), formatSpan),
});

/** @type {(name: string, values: unknown[]) => unknown} */
function call(name, values) {
  const result = methods[name](...values);
  if (name.startsWith('group')) leaveToNode();
  return result;
}

/** @type {(name: string, value: unknown) => void} */
function setMember(name, value) {
  real[name] = value;
  leaveToNode();
}

module.exports = { call, member: (/** @type {string} */ name) => real[name], setMember };
