'use strict';

module.exports = require('../shared/console').console;
