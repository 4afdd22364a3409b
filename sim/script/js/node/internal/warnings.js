// `process.emitWarning`, and the warnings of timers and listeners.
'use strict';

const { nextTick } = require('./tick');
const { validateString } = require('./validate');

const process = () => require('../process');

/**
 * @param {any} warning A string or an error.
 * @param {any} [type]
 * @param {any} [code]
 */
function emitWarning(warning, type, code) {
  let detail;
  if (typeof type === 'object' && type !== null && !Array.isArray(type)) ({ type, code, detail } = type);
  if (typeof type === 'function') type = code = undefined;
  if (typeof code === 'function') code = undefined;
  if (type !== undefined) validateString(type, 'type');
  if (code !== undefined) validateString(code, 'code');
  if (typeof warning === 'string') {
    const name = type || 'Warning';
    warning = Object.assign(new Error(warning), { name }, code && { code }, typeof detail === 'string' && { detail });
  } else if (!(warning instanceof Error)) {
    throw require('./errors').invalidArgType('warning', ['string', 'Error'], warning);
  }
  if (warning.name === 'DeprecationWarning' && process().noDeprecation) return;
  nextTick(() => process().emit('warning', warning));
}

/** @param {any} warning */
function printWarning(warning) {
  if (!(warning instanceof Error)) return;
  const { code, detail } = /** @type {any} */ (warning);
  const heading = `(node:${process().pid}) ${code ? `[${code}] ` : ''}${warning.name}: ${warning.message}`;
  binding('engine').print(`${heading}\n${detail ? `${detail}\n` : ''}`, true);
}

/**
 * @param {'EventEmitter' | 'EventTarget'} kind
 * @param {object} source
 * @param {{ type: string | symbol, count: number, limit: number }} excess
 */
function warnOfLeak(kind, source, { type, count, limit }) {
  const isEmitter = kind === 'EventEmitter';
  const { name } = source.constructor ?? Object;
  const isBare = !isEmitter && name !== 'AbortSignal';
  const owner = host.major >= 12 ? ` to ${isBare ? name : `[${name}]`}` : '';
  const warning = new Error(
    `Possible ${kind} memory leak detected. ${count} ${String(type)} listeners added${owner}. ` +
      (host.major >= 20 ? `MaxListeners is ${limit}. ` : '') +
      `Use ${isEmitter ? 'emitter' : 'events'}.setMaxListeners() to increase limit`,
  );
  const details = { name: 'MaxListenersExceededWarning', [isEmitter ? 'emitter' : 'target']: source, type, count };
  process().emitWarning(Object.assign(warning, details));
}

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

module.exports = { emitWarning, printWarning, warnOfDelay, warnOfLeak };
