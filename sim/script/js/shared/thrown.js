'use strict';

/**
 * One line for a value that was thrown, as in "TypeError: x is not a function".
 * @param {any} value
 */
function textOf(value) {
  try {
    if (Object(value) !== value) return String(value);
    return value instanceof Error ? Error.prototype.toString.call(value) : require('./inspect').inspect(value);
  } catch {
    return 'an object that cannot be printed';
  }
}

module.exports = { textOf };
