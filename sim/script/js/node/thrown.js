'use strict';

const { describe } = require('../shared/thrown');

/** @param {string} name */
function hintFor(name) {
  if (/^(window|document|requestAnimationFrame|requestIdleCallback|MutationObserver)$/.test(name)) {
    return 'only browsers have it, so try --host browser';
  }
  if (/^(require|__filename|__dirname)$/.test(name)) return 'this is an ES module, so use import and import.meta';
  const owner = name === 'EventEmitter' ? 'events' : require('./loader/builtin_modules').builtinNameOf(name);
  return owner && `add const ${name} = require('${owner}');`;
}

module.exports = { textOf: (/** @type {unknown} */ value) => describe(value, hintFor) };
