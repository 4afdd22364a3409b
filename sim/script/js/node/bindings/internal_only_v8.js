'use strict';

module.exports = { queryObjects: () => require('../library/refusals').refuse('v8.queryObjects') };
