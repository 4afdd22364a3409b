// @globals setTimeout setInterval clearTimeout clearInterval
'use strict';

const loop = binding('loop');

/**
 * A handler that is no function is the text of a script.
 * @param {unknown} handler
 */
function callbackOf(handler) {
  if (typeof handler === 'function') return handler;
  const text = `${handler}`;
  const [caller] = binding('engine').callSites();
  return () => binding('engine').evaluate(text, caller?.file ?? binding('files').entry(), caller?.line ?? 1);
}

/** @param {boolean} repeats */
const timerSetter =
  (repeats) =>
  (/** @type {unknown} */ handler, delay = 0, /** @type {unknown[]} */ ...values) =>
    loop.setTimer(callbackOf(handler), values.length > 0 ? values : undefined, +delay, repeats);

const clear = (id = 0) => loop.clearTimer(id | 0);

module.exports = {
  setTimeout: timerSetter(false),
  setInterval: timerSetter(true),
  clearTimeout: clear,
  clearInterval: clear,
};
