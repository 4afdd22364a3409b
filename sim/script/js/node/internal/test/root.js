// The root of the tests, which turns their failures into the exit code.
'use strict';

const process = require('../../process');
const { Test, current, pause, report } = require('./runner');

/** How many generations of microtasks pass before the first test. */
const startingGenerations = { 18: 5, 20: 6, 22: 7 }[host.major] ?? 8;

/** @type {Test | undefined} */
let root;

/** @param {unknown} error */
function blame(error) {
  const test = current.getStore();
  if (test && !test.isFinished) return test.fail(error);
  report('an error outside any test', { error });
  process.exitCode = 1;
}

/** @param {Test} tree */
async function conduct(tree) {
  await pause(startingGenerations - 1);
  tree.open();
  if (tree.unfinished.size > 0) await tree.childrenDone;
  await tree.runHooks(tree.hooks.after.splice(0)).catch((error) => tree.fail(error));
}

/** @param {Test} tree */
function conclude(tree) {
  if (host.major >= 24 && tree.unfinished.size > 0) binding('handles').hold(true); // Node waits for ever.
  tree.finish();
  if (tree.failure) process.exitCode = 1;
  process.off('uncaughtException', blame).off('unhandledRejection', blame);
}

/** The test or suite that a call of `test` or of a hook belongs to. */
function presentParent() {
  if (root === undefined) {
    const tree = (root = new Test(undefined, { name: '<root>', options: {}, body() {}, isSuite: true }));
    process.on('uncaughtException', blame).on('unhandledRejection', blame).once('beforeExit', () => conclude(tree));
    conduct(tree);
  }
  return current.getStore() ?? root;
}

module.exports = { presentParent };
