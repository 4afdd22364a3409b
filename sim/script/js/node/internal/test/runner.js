// The tree of tests and suites, and the order in which they run. Only microtasks lie between one test and the next.
// Departure: with hooks or suites, their number is not exactly Node's.
'use strict';

const { deferred } = require('../../../shared/deferred');
const { AsyncLocalStorage } = require('../../async_hooks');
const { refuseOptions } = require('../refusing');

/**
 * @typedef {'before' | 'after' | 'beforeEach' | 'afterEach'} HookKind
 * @typedef {{ skip?: unknown, todo?: unknown, timeout?: number, concurrency?: unknown, plan?: number }} Options
 */

/** Holds the test that the running code belongs to. */
const current = new /** @type {any} */ (AsyncLocalStorage)();

/** @param {number} generations */
async function pause(generations) {
  for (let left = generations; left > 1; left--) await undefined;
}

/**
 * Calls a test or a hook, which may take a callback.
 * @param {Function} body
 * @param {object} context
 */
function invoke(body, context) {
  if (body.length !== 2) return body.call(context, context);
  return new Promise((resolve, reject) => {
    body.call(context, context, (/** @type {unknown} */ error) => (error ? reject(error) : resolve(undefined)));
  });
}

/**
 * Departure: this goes to standard error. Node's goes to standard output, with times that no claim could match.
 * @param {string} subject
 * @param {{ error: unknown }} [failure]
 */
function report(subject, failure) {
  const cause = failure ? `: ${require('../../../shared/thrown').textOf(failure.error)}` : '';
  binding('engine').print(`${failure ? 'not ok' : 'ok'} - ${subject}${cause}\n`, true);
}

class Test {
  /** @type {Record<HookKind, Function[]>} */
  hooks = { before: [], after: [], beforeEach: [], afterEach: [] };
  /** @type {{ error: unknown } | undefined} */
  failure;
  isFinished = false;
  /** @type {Set<Test>} Its children that have not finished. */
  unfinished = new Set();
  /** @type {any} What its function is given. */
  context;
  /** @type {Test[]} */
  #waiting = [];
  #running = 0;
  #isOpen = false;
  /** @type {Promise<unknown> | undefined} Its `before` hooks, once they have begun. */
  #setUp;
  #stopped = deferred();
  #done = deferred();
  #childrenDone = deferred();

  /**
   * @param {Test | undefined} parent
   * @param {{ name: string, options: Options, body: Function, isSuite?: boolean }} definition
   */
  constructor(parent, { name, options, body, isSuite = false }) {
    refuseOptions('a test', options, 'expectFailure signal');
    this.parent = parent;
    this.name = name;
    this.options = { ...options };
    this.body = options.skip ? () => {} : body;
    this.isSuite = isSuite;
    /** @type {number} */
    this.timeout = options.timeout ?? parent?.timeout ?? Infinity;
    const { concurrency = parent?.concurrency ?? 1 } = options;
    /** @type {number} */
    this.concurrency = concurrency === true ? Infinity : Number(concurrency) || 1;
  }

  /**
   * @param {Test} child
   * @returns {Promise<unknown>} Settles when it has finished.
   */
  adopt(child) {
    if (this.isFinished) child.fail(new Error('test could not be started because its parent finished'));
    if (this.unfinished.size === 0) this.#childrenDone = deferred();
    this.unfinished.add(child);
    this.#waiting.push(child);
    this.#startChildren();
    return child.#done.promise;
  }

  /** Lets its children start. */
  open() {
    this.#isOpen = true;
    this.#startChildren();
  }

  #startChildren() {
    while (this.#isOpen && this.#running < this.concurrency && this.#waiting.length > 0) {
      const child = /** @type {Test} */ (this.#waiting.shift());
      this.#running++;
      current.run(child, () => child.#run());
    }
  }

  /** @param {unknown} error */
  fail(error) {
    this.failure ??= { error };
    this.#stopped.resolve(undefined);
  }

  /** @param {Function[]} hooks */
  async runHooks(hooks) {
    for (const hook of hooks) {
      await invoke(hook, this.context);
      await pause(3);
    }
  }

  /**
   * The hooks that its ancestors have for each test.
   * @param {'beforeEach' | 'afterEach'} kind
   */
  #inherited(kind) {
    const lists = [];
    for (let above = this.parent; above && !this.isSuite && !this.options.skip; above = above.parent) {
      lists.push(above.hooks[kind]);
    }
    return (kind === 'beforeEach' ? lists.reverse() : lists).flat();
  }

  /** Runs the `before` hooks that have not run. */
  setUp() {
    const hooks = this.hooks.before.splice(0);
    if (hooks.length === 0) return this.#setUp;
    this.#setUp = this.#setUp?.then(() => this.runHooks(hooks)) ?? this.runHooks(hooks);
    this.#setUp.catch((error) => this.fail(error));
    return this.#setUp;
  }

  async #run() {
    const parent = /** @type {Test} */ (this.parent);
    const { setTimeout } = require('../../timers');
    let timer;
    try {
      if (parent.setUp()) await parent.setUp();
      if (this.#inherited('beforeEach').length > 0) await this.runHooks(this.#inherited('beforeEach'));
      const timeOut = () => this.fail(new Error(`test timed out after ${this.timeout}ms`));
      if (this.timeout !== Infinity) timer = setTimeout(timeOut, this.timeout).unref();
      if (!this.failure) await Promise.race([this.#begin(), this.#stopped.promise]);
      const waitsForChildren = this.unfinished.size > 0 && (this.isSuite || host.major >= 24);
      if (waitsForChildren) await Promise.race([this.#childrenDone.promise, this.#stopped.promise]);
      this.context.checkPlan?.();
    } catch (error) {
      this.fail(error);
    }
    timer?.close();
    const cleanUp = [...this.#inherited('afterEach'), ...this.hooks.after];
    await (cleanUp.length > 0 && this.runHooks(cleanUp).catch((error) => this.fail(error)));
    await pause(3);
    this.finish();
    parent.#running--;
    parent.#startChildren();
  }

  /** A suite's function has already run, to declare its tests. */
  #begin() {
    if (this.isSuite) return Promise.resolve(this.body()).then(() => this.setUp()).then(() => this.open());
    this.open();
    return invoke(this.body, this.context);
  }

  /** Ends it, and with it the children that it did not wait for. */
  finish() {
    if (this.isFinished) return;
    this.isFinished = true;
    this.#waiting = [];
    for (const child of this.unfinished) {
      child.fail(new Error('test did not finish before its parent and was cancelled'));
      child.finish();
    }
    this.context?.dispose?.();
    const { parent } = this;
    if (!parent) return;
    this.#report();
    if (this.failure && !this.options.todo) parent.failure ??= { error: new Error('a subtest failed') };
    parent.unfinished.delete(this);
    if (parent.unfinished.size === 0) parent.#childrenDone.resolve(undefined);
    this.#done.resolve(undefined);
  }

  #report() {
    const { skip, todo } = this.options;
    const remark = skip ? ' # SKIP' : todo ? ' # TODO' : '';
    if (skip) binding('process').noteSkippedTest();
    report(this.name + remark, this.failure);
    if (this.failure && !this.#isExcused()) require('../../process').exitCode = 1;
  }

  /** @returns {boolean} Whether it, or a test or suite around it, is only to do. */
  #isExcused() {
    return Boolean(this.options.todo) || (this.parent !== undefined && this.parent.#isExcused());
  }

  /** Settles when it next has no unfinished child. */
  get childrenDone() {
    return this.#childrenDone.promise;
  }
}

module.exports = { Test, current, pause, report };
