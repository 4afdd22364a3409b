// Between callbacks and promises: `util.promisify`, `util.callbackify` and `util.aborted`.
'use strict';

const { nextTick } = require('./tick');
const { validateFunction } = require('./validate');

const custom = Symbol.for('nodejs.util.promisify.custom');
/** On a built-in function whose callback has several results, their names. */
const resultNames = Symbol('resultNames');

function warnOfPromisifiedPromise() {
  const message = 'Calling promisify on a function that returns a Promise is likely a mistake.';
  require('./warnings').emitWarning(message, 'DeprecationWarning', 'DEP0174');
}

/** @param {any} original */
function promisify(original) {
  validateFunction(original, 'original');
  const names = original[resultNames];
  function promised(/** @type {unknown[]} */ ...values) {
    return new Promise((resolve, reject) => {
      const callback = (/** @type {unknown} */ error, /** @type {unknown[]} */ ...results) => {
        if (error) reject(error);
        else if (names && results.length > 1) resolve(Object.fromEntries(results.map((each, at) => [names[at], each])));
        else resolve(results[0]);
      };
      const returned = original.call(this, ...values, callback);
      if (host.major >= 22 && binding('engine').promiseDetails(returned)) warnOfPromisifiedPromise();
    });
  }
  const result = original[custom] ?? Object.defineProperties(promised, Object.getOwnPropertyDescriptors(original));
  validateFunction(result, 'util.promisify.custom');
  return Object.defineProperty(result, custom, { value: result, configurable: true });
}
promisify.custom = custom;

/** @param {unknown} reason */
function falsyRejection(reason) {
  const message = 'Promise was rejected with falsy value';
  return Object.assign(require('./errors').nodeError(Error, 'ERR_FALSY_VALUE_REJECTION', message), { reason });
}

/** @param {(...values: unknown[]) => Promise<unknown>} original */
function callbackify(original) {
  validateFunction(original, 'original');
  function callbackified(/** @type {any[]} */ ...values) {
    validateFunction(values.at(-1), 'last argument');
    const callback = values.pop().bind(this);
    original.apply(this, values).then(
      (result) => nextTick(callback, null, result),
      (reason) => nextTick(callback, reason || falsyRejection(reason)),
    );
  }
  const name = { value: host.major < 12 ? original.name : `${original.name}Callbackified` };
  const length = { value: host.major < 12 ? original.length : original.length + 1 };
  return Object.defineProperties(callbackified, { name, length });
}

/** @param {import('../../shared/abort').AbortSignal} signal */
async function aborted(signal) {
  if (signal.aborted) return Promise.resolve();
  return new Promise((resolve) => require('./listeners').onAbort(signal, resolve));
}

module.exports = { aborted, callbackify, promisify, resultNames };
