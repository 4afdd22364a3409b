'use strict';

module.exports = {
  /** @type {((error: unknown) => void) | null} From `process.setUncaughtExceptionCaptureCallback`. */
  capture: null,
  /** Whether `process` has been used as an emitter. Until then it has no listeners. */
  isEmitter: false,

  // Domains set these.

  /** @type {((error: unknown) => (() => void) | undefined) | undefined} */
  domainHandlerOf: undefined,
  /** @type {((emitter: object) => void) | undefined} Called for each new emitter. */
  adopt: undefined,
  isInDomainHandler: false,
};
