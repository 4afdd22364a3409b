// @globals crypto@19
'use strict';

module.exports = { crypto: require('../crypto').webcrypto };
