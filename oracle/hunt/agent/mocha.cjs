// Follows the events of Mocha's Runner.
'use strict';

const { EventEmitter } = require('events');
const { enterTest, leaveTest, report } = require('./scopes.cjs');

/** @typedef {{file?: string, parent?: Runnable, title: string, fullTitle(): string}} Runnable */

/**
 * @param {Runnable | undefined} runnable
 * @returns {string}
 */
const fileOf = (runnable) => (runnable === undefined ? '' : (runnable.file ?? fileOf(runnable.parent)));

/** @param {EventEmitter} runner */
function follow(runner) {
  const begin = (/** @type {Runnable} */ runnable) => enterTest(fileOf(runnable), runnable.fullTitle());
  leaveTest();
  runner.on('test', begin);
  runner.on('hook', (/** @type {Runnable} */ hook) => /^"(before|after) all"/.test(hook.title) && begin(hook));
  runner.on('pass', (test) => report(fileOf(test), test.fullTitle(), undefined));
  runner.on('fail', (test, error) => report(fileOf(test), test.fullTitle(), { error }));
  runner.on('suite', leaveTest).on('suite end', leaveTest);
}

let isWatching = false;

/** Mocha may be an ES module, whose exports cannot be reached from here. So its Runner is known by what it does. */
function watchMocha() {
  if (isWatching) return;
  isWatching = true;
  const { emit } = EventEmitter.prototype;
  /**
   * @this {EventEmitter & {runSuite?: unknown}}
   * @param {string | symbol} name
   * @param {unknown[]} values
   */
  EventEmitter.prototype.emit = function (name, ...values) {
    if (name === 'start' && typeof this.runSuite === 'function') {
      EventEmitter.prototype.emit = emit;
      // With --parallel, each file has a Runner of its own, and the main process has none that runs tests.
      const { constructor } = this;
      if (constructor.name === 'Runner') {
        const { run } = constructor.prototype;
        constructor.prototype.run = function (/** @type {unknown[]} */ ...options) {
          follow(this);
          return run.apply(this, options);
        };
        follow(this);
      }
    }
    return emit.call(this, name, ...values);
  };
}

module.exports = { watchMocha };
