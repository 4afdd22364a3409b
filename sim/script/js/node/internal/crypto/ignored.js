'use strict';

/**
 * Whether a callback's text shows that it never looks at its second argument, as most that only time the pool do not.
 * A result that nobody sees need not be computed, and leaves a search exact.
 * @param {Function} callback
 */
function ignoresResult(callback) {
  const text = Function.prototype.toString.call(callback);
  return /^(async )?((function ?\w* ?)?\(\w*\)|\w+ ?=>)/.test(text) && !/arguments|eval|\[native code]/.test(text);
}

module.exports = { ignoresResult };
