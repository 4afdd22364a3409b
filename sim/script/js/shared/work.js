// Charges virtual time for what the hosts do natively. tests/bench/costs.mjs measures the figures that callers give.
'use strict';

const work = binding('work');

/**
 * Blocks the thread for work that usually takes that long.
 * @param {number} usualMs
 */
function block(usualMs) {
  work.block(usualMs / 8, usualMs, usualMs * 4);
}

/**
 * Adds to the work of built-ins, which is charged once there is enough of it.
 * @param {number} usualNs
 */
function charge(usualNs) {
  work.charge(usualNs / 8e6, usualNs / 1e6, usualNs / 2.5e5);
}

/**
 * Runs JavaScript that stands for a native encoder or decoder, at the cost of that in place of its own.
 * @template Result
 * @param {number} size The bytes or characters that it reads.
 * @param {() => Result} action
 */
function transcode(size, action) {
  charge(100 + size * 1.5);
  return work.waive(action);
}

module.exports = { block, charge, transcode };
