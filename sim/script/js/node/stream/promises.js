'use strict';

module.exports = require('../stream').promises ?? unsupported('stream/promises on Node 10');
