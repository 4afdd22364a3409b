// The names that an ES module can import from a CommonJS file, found as Node finds them.
'use strict';

const { parse } = require('cjs-module-lexer');
const Module = require('./module');
const { textOf } = require('./sources');

/**
 * @param {string} file
 * @returns {string[]}
 */
function namesOf(file, seen = new Set()) {
  if (seen.has(file)) return [];
  seen.add(file);
  const names = [];
  try {
    const found = parse(textOf(file) ?? '');
    names.push(...found.exports);
    for (const specifier of found.reexports) names.push(...reexportedBy(file, specifier, seen));
  } catch {
    // As in Node, what cannot be read exports no names.
  }
  return names;
}

/** @type {(file: string, specifier: string, seen: Set<string>) => string[]} */
function reexportedBy(file, specifier, seen) {
  try {
    return namesOf(Module.createRequire(file).resolve(specifier), seen);
  } catch {
    return [];
  }
}

module.exports = { namesOf };
