// Follows the tests of node:test, each of which is a resource of `async_hooks`.
'use strict';

const { hookCallbacks } = require('./points.cjs');
const { enterTest, report } = require('./scopes.cjs');

/**
 * @typedef {object} Test
 * @property {string} name
 * @property {Test | null} parent
 * @property {{failureType?: string, cause?: unknown} | null} error
 * @property {boolean} skipped
 * @property {boolean} isTodo
 */

/** Such a test failed only because another did. */
const secondHand = ['subtestsFailed', 'parentAlreadyFinished'];

/**
 * @param {Test} test
 * @returns {string[]}
 */
const pathOf = (test) => (test.parent ? [...pathOf(test.parent), test.name] : []);

/**
 * @param {{run: Function, postRun: Function}} prototype Of tests, suites and hooks.
 * @param {string} file
 */
function follow(prototype, file) {
  const { run, postRun } = prototype;
  /** @type {WeakMap<Test, import('./scopes.cjs').Scope>} */
  const scopes = new WeakMap();
  /** @this {Test} */
  prototype.run = function (/** @type {unknown[]} */ ...values) {
    if (this.parent) scopes.set(this, enterTest(file, pathOf(this).join(' > ')));
    return run.apply(this, values);
  };
  /** @this {Test} */
  prototype.postRun = function (/** @type {unknown[]} */ ...values) {
    const result = postRun.apply(this, values);
    const scope = scopes.get(this);
    const { error } = this;
    if (scope === undefined || !scopes.delete(this)) return result;
    if (this.skipped || this.isTodo || secondHand.includes(error?.failureType ?? '')) return result;
    report(file, pathOf(this).join(' > '), error ? { error: error.cause ?? error } : undefined, scope);
    return result;
  };
}

/** @param {string} file */
function watchNodeTest(file) {
  let isFollowing = false;
  hookCallbacks({
    init(_id, type, _trigger, resource) {
      if (isFollowing || type !== 'Test' || !('postRun' in resource)) return;
      isFollowing = true;
      follow(Object.getPrototypeOf(resource), file);
    },
  });
}

module.exports = { watchNodeTest };
