// `node:test`: tests, suites, hooks and simple mocks. A failure sets the exit code.
'use strict';

const { refusing } = require('./internal/refusing');
const { MockTracker } = require('./internal/test/mocks');
const { presentParent } = require('./internal/test/root');
const { Test, current } = require('./internal/test/runner');

/** @typedef {InstanceType<typeof Test>} Node */

const hookKinds = /** @type {const} */ (['before', 'after', 'beforeEach', 'afterEach']);

/**
 * @param {Node} owner
 * @param {typeof hookKinds[number]} kind
 * @param {Function} hook
 */
function addHook(owner, kind, hook) {
  owner.hooks[kind].push(hook);
  const hasStarted = !owner.parent || !owner.isSuite;
  if (kind === 'before' && hasStarted && host.major >= 20) owner.setUp();
}

class TestContext {
  mock = new MockTracker();
  #test;
  #counted = 0;
  /** @type {InstanceType<typeof import('../shared/abort').AbortController> | undefined} */
  #controller;

  /** @param {Node} test */
  constructor(test) {
    this.#test = test;
    this.name = test.name;
    for (const kind of hookKinds) this[kind] = (/** @type {Function} */ hook) => addHook(test, kind, hook);
  }

  get signal() {
    return (this.#controller ??= new (require('../shared/abort').AbortController)()).signal;
  }

  get assert() {
    return new Proxy(require('./assert'), {
      get: (assert, name) => (/** @type {unknown[]} */ ...values) => {
        this.#counted++;
        return (assert[String(name)] ?? unsupported(`t.assert.${String(name)}`))(...values);
      },
    });
  }

  /** @param {...unknown} values */
  test(...values) {
    this.#counted++;
    return declare(this.#test, values, {});
  }

  /** @param {number} count */
  plan(count, options = undefined) {
    if (options) unsupported('t.plan with options');
    this.#test.options.plan = count;
  }

  skip() {
    this.#test.options.skip = true;
  }

  todo() {
    this.#test.options.todo = true;
  }

  /** @param {string} message */
  diagnostic(message) {
    binding('engine').print(`# ${message}\n`, true);
  }

  checkPlan() {
    const { plan = this.#counted } = this.#test.options;
    if (plan !== this.#counted) throw new Error(`plan expected ${plan} assertions but received ${this.#counted}`);
  }

  dispose() {
    this.#controller?.abort();
    this.mock.reset();
  }
}

Object.assign(TestContext.prototype, refusing('t', 'runOnly waitFor'));

/**
 * @param {Node} parent
 * @param {any[]} values A name, options and a function, each of which may be missing.
 * @param {object} overrides
 */
function declare(parent, values, overrides, isSuite = false) {
  const body = values.find((value) => typeof value === 'function') ?? (() => {});
  const name = typeof values[0] === 'string' ? values[0] : body.name || '<anonymous>';
  const options = { ...values.find((value) => typeof value === 'object'), ...overrides };
  const test = new Test(parent, { name, options, body, isSuite });
  test.context = new TestContext(test);
  if (isSuite) {
    const built = current.run(test, async () => test.body.call(test.context, test.context));
    built.catch((/** @type {unknown} */ error) => test.fail(error));
    test.body = () => built;
  }
  const finished = parent.adopt(test);
  if (!parent.parent) return finished.then().then();
  return parent.isSuite ? Promise.resolve() : finished;
}

/** @param {boolean} isSuite */
function declarer(isSuite) {
  const variant = (/** @type {object} */ overrides) => (/** @type {unknown[]} */ ...values) =>
    declare(presentParent(), values, overrides, isSuite);
  const variants = { skip: variant({ skip: true }), todo: variant({ todo: true }), only: variant({}) };
  return Object.assign(variant({}), variants);
}

const test = declarer(false);
const suite = declarer(true);
for (const kind of hookKinds) test[kind] = (/** @type {Function} */ hook) => addHook(presentParent(), kind, hook);

module.exports = Object.assign(test, refusing('test', 'expectFailure getTestContext run'), {
  test,
  it: test,
  describe: suite,
  suite,
  mock: new MockTracker(),
});
