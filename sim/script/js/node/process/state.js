'use strict';

/**
 * @typedef {object} ProcessState
 * @property {Function | null} capture From `process.setUncaughtExceptionCaptureCallback`.
 * @property {boolean} isEmitter Whether `process` has been used as an emitter. Until then it has no listeners.
 * @property {Set<string>} filesWithoutImport The names of code that `vm` has compiled with no loader for `import()`.
 * @property {number} idlePromises Those that are pending in a heap image, for a module that is still to be used.
 * @property {(error: unknown) => (() => void) | undefined} [domainHandlerOf] Set by the first domain.
 */

/** @type {ProcessState} */
const state = { capture: null, filesWithoutImport: new Set(), isEmitter: false, idlePromises: 0 };

module.exports = state;
