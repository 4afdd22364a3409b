'use strict';

module.exports = {
  /** @type {((error: unknown) => void) | null} From `process.setUncaughtExceptionCaptureCallback`. */
  capture: null,
};
