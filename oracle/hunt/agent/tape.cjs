// Follows the events of each of tape's tests.
'use strict';

const { inspect } = require('util');
const { enterTest, leaveTest, report } = require('./scopes.cjs');

/** @param {any} assertion */
function errorOf({ name, error, ...values }) {
  const keys = ['expected', 'actual'].filter((key) => key in values);
  const compared = keys.map((key) => `${key}: ${inspect(values[key])}`);
  return { message: /timed out after/.test(name) ? name : [name, ...compared].join('\n'), stack: error?.stack };
}

/** @param {{prototype: {run(): void}}} Test */
function watchTape(Test) {
  const { run } = Test.prototype;
  leaveTest();
  /** @this {import('events').EventEmitter & {name: string, _skip?: boolean}} */
  Test.prototype.run = function () {
    const scope = enterTest('', this.name);
    let hasFailed = false;
    this.on('result', (assertion) => {
      if (assertion.ok !== false || assertion.todo || assertion.skip || hasFailed) return;
      hasFailed = true;
      report('', this.name, { error: errorOf(assertion) }, scope);
    });
    this.once('end', () => hasFailed || this._skip || report('', this.name, undefined, scope));
    return run.call(this);
  };
}

module.exports = { watchTape };
