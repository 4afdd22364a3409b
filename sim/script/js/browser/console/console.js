// @globals console
// `console.log` loads as little as it can. The other methods are in ./methods.
'use strict';

const { log, mayInclude, print } = binding('engine');

const state = { indent: '' };

/** @param {unknown[]} [values] */
function write(values = []) {
  const [first] = values;
  const isText = values.length === 1 && typeof first === 'string';
  const text = isText ? first : require('../../shared/inspect/inspect').format(...values);
  const isIndentedInside = state.indent !== '' && mayInclude(text, '\n');
  print(`${state.indent}${isIndentedInside ? text.replaceAll('\n', `\n${state.indent}`) : text}\n`);
}

/** @type {any} */
const console = { log };

const others = ['warn', 'error', 'info', 'debug', 'dir', 'dirxml', 'time', 'timeEnd', 'timeLog', 'trace', 'assert',
  'clear', 'count', 'countReset', 'group', 'groupCollapsed', 'groupEnd', 'table', 'timeStamp', 'profile', 'profileEnd'];
for (const name of others) {
  // Only a function that is written inside an object takes a computed key as its name.
  Object.assign(console, { [name]: (...values) => void require('./methods')[name](...values) });
}
Object.defineProperty(console, Symbol.toStringTag, { value: 'console', configurable: true });

/** A task is only a label for the debugger. */
const createTask = () => ({ run: (/** @type {() => unknown} */ callback) => callback() });

binding('interfaces').defer(console, 'console.prototype', (name, description) => {
  const { plain, unmodelled } = require('../interfaces');
  const member = name === 'createTask' ? plain(createTask) : unmodelled('console', name, description);
  Object.defineProperty(console, name, { ...member, enumerable: true, configurable: true });
});

module.exports = { console, state, write };
