// What Node's library needs of `internal/timers`, over our own.
'use strict';

const process = require('../../process/process');
const { errorFor, requireType } = require('../errors');

const { setTimeout } = require('../../timers/timers');

const TIMEOUT_MAX = 2 ** 31 - 1;

/** @type {(callback: Function, delay: number, ...values: unknown[]) => object} */
const setUnrefTimeout = (callback, delay, ...values) => setTimeout(callback, delay, ...values).unref();

/** @type {(delay: number, name?: string) => number} */
function getTimerDuration(delay, name = 'msecs') {
  requireType(delay, name, 'number');
  if (delay < 0 || !Number.isFinite(delay)) {
    throw errorFor('ERR_OUT_OF_RANGE', name, 'a non-negative finite number', delay);
  }
  if (delay <= TIMEOUT_MAX) return delay;
  const fault = `${delay} does not fit into a 32-bit signed integer.`;
  process.emitWarning(`${fault}\nTimer duration was truncated to ${TIMEOUT_MAX}.`, 'TimeoutOverflowWarning');
  return TIMEOUT_MAX;
}

module.exports = {
  TIMEOUT_MAX,
  getTimerDuration,
  kTimeout: Symbol('timeout'),
  reuseOrCreateUnrefTimeout: (_old, callback, delay, value) => setUnrefTimeout(callback, delay, value),
  setUnrefTimeout,
  validateTimerDuration: getTimerDuration,
};
