// @globals console
// `console.log` loads as little as it can. The other methods are in ./console_methods.
'use strict';

const { log, mayInclude, onEstimates, print } = binding('engine');

/** @type {{ indent: string, sinkOf?: (isProblem: boolean) => ((text: string) => void) | undefined }} */
const state = { indent: '', sinkOf: undefined };

/** @param {unknown[]} values */
function lineOf(values) {
  const [first] = values;
  const text = values.length === 1 && typeof first === 'string' ? first : require('./inspect').format(...values);
  const isIndentedInside = state.indent !== '' && mayInclude(text, '\n');
  return `${state.indent}${isIndentedInside ? text.replaceAll('\n', `\n${state.indent}`) : text}\n`;
}

/**
 * @param {unknown[]} [values]
 * @param {boolean} [isProblem] Node writes those to standard error. A browser has one console.
 */
function write(values = [], isProblem = false) {
  const sink = state.sinkOf?.(isProblem);
  if (sink) sink(lineOf(values));
  else if (isProblem && host.family === 'node') print(onEstimates(() => lineOf(values)), true);
  else print(lineOf(values));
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
