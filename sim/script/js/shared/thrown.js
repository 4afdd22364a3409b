'use strict';

/** @param {Error} error */
function hintFor({ name, message }) {
  const missing = name === 'ReferenceError' && /^(\w+) is not defined$/.exec(message)?.[1];
  if (!missing) return '';
  if (host.family === 'browser') {
    const isNodes = /^(require|process|setImmediate|Buffer|__filename)$/.test(missing);
    return isNodes ? '; only Node has it, so try --host node' : '';
  }
  if (/^(window|document|requestAnimationFrame|requestIdleCallback|MutationObserver)$/.test(missing)) {
    return '; only browsers have it, so try --host browser';
  }
  if (/^(require|__filename|__dirname)$/.test(missing)) return '; this is an ES module, so use import and import.meta';
  const { builtinNameOf } = require('../node/loader/builtin_modules');
  const owner = missing === 'EventEmitter' ? 'events' : builtinNameOf(missing);
  return owner ? `; add const ${missing} = require('${owner}');` : '';
}

/**
 * One line for a value that was thrown, as in "TypeError: x is not a function".
 * @param {any} value
 */
function textOf(value) {
  try {
    if (Object(value) !== value) return String(value);
    if (value instanceof Error) return Error.prototype.toString.call(value) + hintFor(value);
    return require('../browser/console/inspect').inspect(value);
  } catch {
    return 'an object that cannot be printed';
  }
}

module.exports = { textOf };
