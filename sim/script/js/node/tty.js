'use strict';

const { refusing } = require('./internal/refusing');

module.exports = { isatty: () => false, ...refusing('tty', 'ReadStream WriteStream') };
