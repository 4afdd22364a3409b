'use strict';

/**
 * @typedef {object} ProcessState
 * @property {Function | null} capture From `process.setUncaughtExceptionCaptureCallback`.
 * @property {boolean} isEmitter Whether `process` has been used as an emitter. Until then it has no listeners.
 * @property {(error: unknown) => (() => void) | undefined} [domainHandlerOf] Set by the first domain.
 */

/** @type {ProcessState} */
const state = { capture: null, isEmitter: false };

module.exports = state;
