// The methods of `console` besides `log`, with Node's wording.
'use strict';

const { console, state, write } = require('./console');

const engine = binding('engine');

const inspection = () => require('./inspect');

/** @type {Map<string, number>} */
const counts = new Map();
/** @type {Map<string, number>} */
const startTimes = new Map();

/** @type {(...values: unknown[]) => void} */
const log = (...values) => write(values);
/** @type {(...values: unknown[]) => void} */
const error = (...values) => write(values, true);
/** Node's methods print through `console.log`, which the program may have replaced. */
const relay = host.family === 'node' ? (...values) => console.log(...values) : log;
const ignore = () => {};

/** @param {string} message */
function warnOfMisuse(message) {
  if (host.family === 'node') require('../node/process/warnings').emitWarning(message);
  else error(`Warning: ${message}`);
}

/** @param {number} milliseconds */
function formatSpan(milliseconds) {
  if (host.family === 'browser') return `${Number(milliseconds.toFixed(3))} ms`;
  if (host.major < 12) return `${milliseconds.toFixed(3)}ms`;
  if (milliseconds < 1000) return `${Number(milliseconds.toFixed(3))}ms`;
  const seconds = ((milliseconds % 60_000) / 1000).toFixed(3);
  if (milliseconds < 60_000) return `${seconds}s`;
  const minutes = Math.floor(milliseconds / 60_000);
  if (minutes < 60) return `${minutes}:${seconds.padStart(6, '0')} (m:ss.mmm)`;
  const clock = [Math.floor(minutes / 60), String(minutes % 60).padStart(2, '0'), seconds.padStart(6, '0')];
  return `${clock.join(':')} (h:mm:ss.mmm)`;
}

/**
 * @param {string} api
 * @param {string} label
 * @param {unknown[]} values
 */
function logSpan(api, label, values) {
  const start = startTimes.get(label);
  if (start === undefined) warnOfMisuse(`No such label '${label}' for ${api}()`);
  else relay('%s: %s', label, engine.lazily(formatSpan, engine.now(api) - start), ...values);
}

/** @type {(...values: unknown[]) => void} */
function group(...values) {
  if (values.length > 0) relay(...values);
  state.indent += '  ';
}

module.exports = {
  info: log,
  debug: log,
  dirxml: log,
  error,
  warn: error,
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
    log(inspection().inspect(value, { customInspect: false, ...options }));
  },

  table(rows, columns) {
    relay(typeof rows === 'object' && rows !== null ? require('./console_table').tableOf(rows, columns) : rows);
  },

  trace(...values) {
    const sites = engine.callSites();
    const frames = sites.map(({ name, file, line }) => `\n    at ${name || '<anonymous>'} (${file}:${line})`);
    error(`Trace${values.length > 0 ? `: ${inspection().format(...values)}` : ''}${frames.join('')}`);
  },

  assert(holds, ...values) {
    if (!holds) error(values.length > 0 ? `Assertion failed: ${values[0]}` : 'Assertion failed', ...values.slice(1));
  },

  count(label = 'default') {
    counts.set(`${label}`, (counts.get(`${label}`) ?? 0) + 1);
    relay(`${label}: ${counts.get(`${label}`)}`);
  },

  countReset(label = 'default') {
    if (!counts.delete(`${label}`)) warnOfMisuse(`Count for '${label}' does not exist`);
  },

  time(label = 'default') {
    if (startTimes.has(`${label}`)) warnOfMisuse(`Label '${label}' already exists for console.time()`);
    else startTimes.set(`${label}`, engine.now('console.time'));
  },

  timeLog(label = 'default', ...values) {
    logSpan('console.timeLog', `${label}`, values);
  },

  timeEnd(label = 'default') {
    logSpan('console.timeEnd', `${label}`, []);
    startTimes.delete(`${label}`);
  },
};
