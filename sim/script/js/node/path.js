'use strict';

const path = require('path-browserify');
const { refusing } = require('./internal/refusing');

module.exports = Object.assign(path, refusing('path', 'matchesGlob'), {
  toNamespacedPath: (/** @type {string} */ name) => name,
  win32: refusing('path.win32', 'basename dirname extname format isAbsolute join normalize parse relative resolve'),
});
