'use strict';

module.exports = { ShutdownWrap: class ShutdownWrap {}, WriteWrap: class WriteWrap {} };
