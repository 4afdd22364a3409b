// `process.emitWarning`, which is Node's own, and the warnings of our timers.
'use strict';

const { load, noteEffect } = require('../library/modules');

/** @type {{ emitWarning: Function, onWarning: Function }} */
let own;

/** Node 10's module exports neither, and puts both on the `process` that it is given. */
function nodesOwn() {
  const loaded = load('internal/process/warning');
  if (own || !loaded.setup) return (own ??= loaded);
  loaded.setup();
  return (own = require('../library/scopes/process_warning').captured);
}

/** @param {...unknown} values */
function emitWarning(...values) {
  noteEffect();
  nodesOwn().emitWarning(...values);
}

/** @param {unknown} warning */
const printWarning = (warning) => nodesOwn().onWarning(warning);

const warned = new Set();

/** @param {number} delay One that is too long, negative or not a number. */
function warnOfDelay(delay) {
  const warn = (/** @type {string} */ name, /** @type {string} */ fault) =>
    emitWarning(`${delay} ${fault}.\nTimeout duration was set to 1.`, `Timeout${name}Warning`);
  if (delay > 0) return warn('Overflow', 'does not fit into a 32-bit signed integer');
  const name = delay < 0 ? 'Negative' : 'NaN';
  if (host.major < 24 || warned.has(name)) return;
  warned.add(name);
  warn(name, delay < 0 ? 'is a negative number' : 'is not a number');
}

module.exports = { emitWarning, printWarning, warnOfDelay };
