// Lets Node's harness forget a test once it has been reported, but for how many have failed.
//
// Otherwise its state would tell which of the earlier tests failed, and how. A search would then try each later test
// after each of their outcomes. Whatever the program itself keeps of a test is left as it is.
'use strict';

/** @typedef {{ finished: true, passed: boolean, nesting: number, isForgotten: true }} Forgotten */

/** @param {any} test */
function forget(test) {
  const { parent, root, nesting } = test;
  // These serve only the totals, which are not reported.
  Object.assign(root.harness.counters, { passed: 0, failed: 0, cancelled: 0 });
  // A parent that has ended is counting its subtests.
  const index = parent.endTime === null ? parent.subtests.indexOf(test) : -1;
  if (index === -1) return;
  parent.subtests[index] = { finished: true, passed: true, nesting, isForgotten: true };
  if (test.passed || test.isTodo) return;
  // The first ones stand for the failures. The root's number of them is never told.
  const isFree = (/** @type {Forgotten} */ other) => other.isForgotten && (other.passed || parent === root);
  parent.subtests.find(isFree).passed = false;
}

/** @param {{ Test: Function }} module */
function forgetFinishedTests({ Test }) {
  const { finalize } = Test.prototype;
  Test.prototype.finalize = function () {
    Reflect.apply(finalize, this, []);
    binding('work').waive(() => forget(this));
  };
}

module.exports = { forgetFinishedTests };
