// @globals queueMicrotask
'use strict';

const queue = host.family === 'node' ? binding('tracking') : binding('engine');

/** @param {() => void} callback */
function queueMicrotask(callback) {
  if (typeof callback === 'function') return queue.queueMicrotask(callback);
  if (host.family === 'node') require('../node/library/errors').refuseCallback(callback);
  throw new TypeError("Failed to execute 'queueMicrotask' on 'Window': parameter 1 is not of type 'Function'.");
}

module.exports = { queueMicrotask };
