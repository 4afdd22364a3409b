// @globals process
'use strict';

module.exports = { process: require('./process/process') };
