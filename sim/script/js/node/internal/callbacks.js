'use strict';

const { invalidArgType, nodeError } = require('./errors');

/**
 * Throws what the timers and `nextTick` throw for a callback that is no function.
 * @param {unknown} callback
 * @returns {never}
 */
function refuseCallback(callback) {
  if (host.major < 12) throw nodeError(TypeError, 'ERR_INVALID_CALLBACK', 'Callback must be a function');
  throw invalidArgType('callback', 'Function', callback);
}

module.exports = { refuseCallback };
