'use strict';

const process = require('../../process/process');

module.exports = {
  hasUncaughtExceptionCaptureCallback: () => process.hasUncaughtExceptionCaptureCallback(),
  tryGetCwd: () => process.cwd(),
};
