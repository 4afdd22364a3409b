'use strict';

/**
 * One line for a value that was thrown, as in "TypeError: x is not a function".
 * @param {any} value
 * @param {(name: string) => string | undefined} hintFor What to do about a name that is not defined.
 */
function describe(value, hintFor) {
  try {
    if (Object(value) !== value) return String(value);
    if (!(value instanceof Error)) return require('./inspect/inspect').inspect(value);
    const missing = value.name === 'ReferenceError' && /^(\w+) is not defined$/.exec(value.message)?.[1];
    const hint = missing && hintFor(missing);
    return Error.prototype.toString.call(value) + (hint ? `; ${hint}` : '');
  } catch {
    return 'an object that cannot be printed';
  }
}

module.exports = { describe };
