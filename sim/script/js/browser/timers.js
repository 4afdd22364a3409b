// @globals setTimeout setInterval clearTimeout clearInterval queueMicrotask
'use strict';

const engine = binding('engine');
const { setTimeout, setInterval, clearTimeout, clearInterval } = binding('loop');

/**
 * A timer's handler that is no function is the text of a script.
 * @param {unknown} handler
 */
function callbackOfText(handler) {
  const text = `${handler}`;
  const [caller] = engine.callSites();
  return () => engine.evaluate(text, caller?.file ?? binding('files').entry(), caller?.line ?? 1);
}

/** @param {() => void} callback */
function queueMicrotask(callback) {
  if ((this !== undefined && this !== globalThis) || typeof callback !== 'function') {
    require('./errors').requireWindow(this);
    require('./errors').requireFunction(callback, 'queueMicrotask');
  }
  engine.queueMicrotask(callback);
}

module.exports = { setTimeout, setInterval, clearTimeout, clearInterval, callbackOfText, queueMicrotask };
