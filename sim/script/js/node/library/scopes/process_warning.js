// Node 10 sets up its warnings on `process`, where ours have been all along. This catches what it would put there.
'use strict';

const process = require('../../process/process');

/** @type {any} */
const captured = {};
const on = (/** @type {string} */ _event, /** @type {Function} */ listener) => (captured.onWarning = listener);

if (host.major < 12) {
  exports.captured = captured;
  exports.process = new Proxy(captured, { get: (_target, key) => (key === 'on' ? on : process[key]) });
}
