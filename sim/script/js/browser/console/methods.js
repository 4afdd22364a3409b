// The methods of `console` besides `log`, with Node's wording.
'use strict';

const { consoleTimers } = require('../../shared/console_timers');
const { state, write } = require('./console');

const engine = binding('engine');

const inspection = () => require('../../shared/inspect/inspect');

/** @type {Map<string, number>} */
const counts = new Map();

/** @type {(...values: unknown[]) => void} */
const log = (...values) => write(values);
const ignore = () => {};

/** @param {string} message */
const warnOfMisuse = (message) => log(`Warning: ${message}`);

/** @param {number} milliseconds */
const formatSpan = (milliseconds) => `${Number(milliseconds.toFixed(3))} ms`;

/** @type {(...values: unknown[]) => void} */
function group(...values) {
  if (values.length > 0) log(...values);
  state.indent += '  ';
}

module.exports = {
  info: log,
  debug: log,
  dirxml: log,
  error: log,
  warn: log,
  clear: ignore,
  timeStamp: ignore,
  profile: ignore,
  profileEnd: ignore,
  group,
  groupCollapsed: group,

  groupEnd() {
    state.indent = state.indent.slice(2);
  },

  dir(value, options) {
    const { depth = 2 } = Object(options);
    log(inspection().inspect(value, { customInspect: false, depth: depth ?? Infinity }));
  },

  table(rows, columns) {
    log(typeof rows === 'object' && rows !== null ? require('./table').tableOf(rows, columns) : rows);
  },

  trace(...values) {
    const sites = engine.callSites();
    const frames = sites.map(({ name, file, line }) => `\n    at ${name || '<anonymous>'} (${file}:${line})`);
    log(`Trace${values.length > 0 ? `: ${inspection().format(...values)}` : ''}${frames.join('')}`);
  },

  assert(holds, ...values) {
    if (!holds) log(values.length > 0 ? `Assertion failed: ${values[0]}` : 'Assertion failed', ...values.slice(1));
  },

  count(label = 'default') {
    counts.set(`${label}`, (counts.get(`${label}`) ?? 0) + 1);
    log(`${label}: ${counts.get(`${label}`)}`);
  },

  countReset(label = 'default') {
    if (!counts.delete(`${label}`)) warnOfMisuse(`Count for '${label}' does not exist`);
  },

  ...consoleTimers(log, warnOfMisuse, formatSpan),
};
