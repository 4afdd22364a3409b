// @globals console
// `console.log` loads as little as it can. The other methods are in ./console_methods.
'use strict';

const { log, print } = binding('engine');

/** @type {{ indent: string, divert?: (text: string, isProblem: boolean) => boolean }} */
const state = { indent: '', divert: undefined };

/**
 * @param {unknown[]} [values]
 * @param {boolean} [isProblem] Node writes those to standard error. A browser has one console.
 */
function write(values = [], isProblem = false) {
  const [first] = values;
  const text = values.length === 1 && typeof first === 'string' ? first : require('./inspect').format(...values);
  const indented = state.indent === '' ? text : state.indent + text.replaceAll('\n', `\n${state.indent}`);
  if (!state.divert?.(`${indented}\n`, isProblem)) print(`${indented}\n`, isProblem && host.family === 'node');
}

/** @type {any} */
const console = { log };
// Node 10 quotes the strings that follow a first value of another type.
if (host.major < 12) console.log = (...values) => write(values);

const others = ['warn', 'error', 'info', 'debug', 'dir', 'dirxml', 'time', 'timeEnd', 'timeLog', 'trace', 'assert',
  'clear', 'count', 'countReset', 'group', 'groupCollapsed', 'groupEnd', 'table', 'timeStamp', 'profile', 'profileEnd'];
for (const name of others) {
  // Only a function that is written inside an object takes a computed key as its name.
  Object.assign(console, { [name]: (...values) => void require('./console_methods')[name](...values) });
}
if (host.major >= 14) Object.defineProperty(console, Symbol.toStringTag, { value: 'console', configurable: true });
if (host.family === 'node') {
  Object.defineProperty(console, 'Console', { get: () => require('../node/internal/stream_console').Console });
}

module.exports = { console, state, write };
