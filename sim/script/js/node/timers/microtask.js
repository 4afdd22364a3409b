// @globals queueMicrotask
'use strict';

const tracking = binding('tracking');

/** @param {() => void} callback */
function queueMicrotask(callback) {
  if (typeof callback !== 'function') require('../library/errors').refuseCallback(callback);
  tracking.queueMicrotask(callback);
}

module.exports = { queueMicrotask };
