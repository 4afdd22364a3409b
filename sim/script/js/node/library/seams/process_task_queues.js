'use strict';

module.exports = { queueMicrotask: require('../../../shared/microtask').queueMicrotask };
