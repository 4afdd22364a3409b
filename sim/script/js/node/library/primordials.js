// The copies of the language's built-ins that Node's library uses. They are taken before a program can change one.
'use strict';

/** @type {(find: () => Function) => Function} For a method that loads when it is first read, and so has no copy. */
const late = (find) => (self, ...values) => Reflect.apply(find(), self, values);

const primordials = {
  __proto__: null,
  AtomicsWait: (...values) => Reflect.apply(require('../../shared/language').wait, Atomics, values),
  AtomicsWaitAsync: () => unsupported('Atomics.waitAsync'),
  DatePrototypeToLocaleString: late(() => require('../../shared/date').toLocaleString),
  DatePrototypeToString: late(() => require('../../shared/date').toString),
  StringPrototypeLocaleCompare: late(() => require('../../shared/locale').localeCompare),
};
binding('library').code('internal/per_context/primordials')?.({}, primordials);

module.exports = primordials;
