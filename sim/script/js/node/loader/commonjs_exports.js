// The names that an ES module can import from a CommonJS file, found as Node finds them.
'use strict';

const { parse } = require('cjs-module-lexer');
const { textOf } = require('./packages');
const { resolveFile } = require('./resolve');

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
    for (const specifier of found.reexports) names.push(...namesOf(resolveFile(specifier, file, 'require'), seen));
  } catch {
    // As in Node, what cannot be read exports no names.
  }
  return names;
}

module.exports = { namesOf };
