// No descriptor is a terminal.
'use strict';

module.exports = { isTTY: () => false };
