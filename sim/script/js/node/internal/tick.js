'use strict';

module.exports = { nextTick: binding('process').nextTick };
