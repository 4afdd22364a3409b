// @globals queueMicrotask@11
'use strict';

const engine = binding('engine');
const tracking = host.family === 'node' ? binding('tracking') : undefined;

/** @param {() => void} callback */
function queueMicrotask(callback) {
  if (typeof callback === 'function') return engine.queueMicrotask(tracking?.trackMicrotask(callback) ?? callback);
  if (host.family === 'node') require('../node/internal/callbacks').refuseCallback(callback);
  throw new TypeError("Failed to execute 'queueMicrotask' on 'Window': parameter 1 is not of type 'Function'.");
}

module.exports = { queueMicrotask };
