// What the package.json and the tsconfig.json above a TypeScript file say about how it runs.
'use strict';

const fs = require('node:fs');
const path = require('node:path');
const { getTsconfig } = require('get-tsconfig');

/**
 * @param {string} folder
 * @returns {string | undefined}
 */
function packageType(folder) {
  const manifest = path.join(folder, 'package.json');
  if (fs.existsSync(manifest)) return require(manifest).type;
  return folder === path.dirname(folder) ? undefined : packageType(path.dirname(folder));
}

/**
 * Whether `import` and `export` stand for `require` and `exports`.
 * @param {string} file
 * @param {string} emitted The kind of module that tsc writes, or nothing.
 */
function isCommonJs(file, emitted) {
  if (/\.[cm]ts$/i.test(file)) return /\.cts$/i.test(file);
  const type = packageType(path.dirname(file));
  return type ? type === 'commonjs' : /^(commonjs|umd|node)/.test(emitted);
}

/** @param {string} name */
function projectOf(name) {
  const file = path.resolve(name);
  const compilerOptions = getTsconfig(path.dirname(file))?.config.compilerOptions ?? {};
  // Where tsc writes no JavaScript, another tool runs the code, and these two settings only guide the type check.
  const emits = !compilerOptions.noEmit && !compilerOptions.emitDeclarationOnly;
  const { module: emitted = '', target = '' } = emits ? compilerOptions : {};
  const commonJs = isCommonJs(file, emitted.toLowerCase());
  return {
    compilerOptions,
    commonJs,
    /** Whether tsc turns each `import` into a `require` where it stands. */
    keepsImportsInPlace: commonJs && emitted !== '',
    /** Whether `import()` becomes a `require` in a microtask. */
    importRequires: commonJs && /^(commonjs|umd)$/i.test(emitted),
    /** The target, if it has no async iteration. */
    oldTarget: /^es(3|5|6|201[5-7])$/i.test(target) ? target : undefined,
  };
}

module.exports = { projectOf };
