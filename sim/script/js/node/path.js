'use strict';

const path = require('path-browserify');
const { refusing } = require('./internal/refusing');
const { validateString } = require('./internal/validate');

// The package is the `path` of Node 8, with that version's errors.
for (const name of ['basename', 'dirname', 'extname', 'isAbsolute', 'join', 'normalize', 'parse']) {
  const plain = path[name];
  path[name] = (/** @type {unknown[]} */ ...values) => {
    for (const value of name === 'join' ? values : [values[0]]) validateString(value, 'path');
    return plain(...values);
  };
}

const { format } = path;
if (host.major >= 20) {
  path.format = (/** @type {any} */ parts) => format({ ...parts, ext: parts.ext?.replace(/^(?=[^.])/, '.') });
}

module.exports = Object.assign(path, refusing('path', 'matchesGlob'), {
  toNamespacedPath: (/** @type {string} */ name) => name,
  win32: refusing('path.win32', 'basename dirname extname format isAbsolute join normalize parse relative resolve'),
});
