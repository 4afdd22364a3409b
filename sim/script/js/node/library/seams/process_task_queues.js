'use strict';

module.exports = { queueMicrotask: require('../../timers/microtask').queueMicrotask };
