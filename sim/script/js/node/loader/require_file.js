// `require` of the program's own files.
'use strict';

const { builtinNameOf } = require('./builtin_modules');
const { Module, runBody } = require('./commonjs');
const { chargeLoading } = require('./loading_time');
const { readJson, textOf, typeOf } = require('./packages');
const { failure, resolveFile } = require('./resolve');

const modules = binding('modules');
const work = binding('work');

/** @param {string} file */
const compile = (file) => work.waive(() => modules.compileCommonJs(file, textOf(file) ?? ''));

/**
 * What a file is. From Node 20, one that is not valid as CommonJS is taken for an ES module.
 * @param {string} file
 */
function formatOf(file) {
  const type = typeOf(file);
  if (type !== '' || host.major < 20) return type || 'commonjs';
  try {
    compile(file);
    return 'commonjs';
  } catch {
    return 'module';
  }
}

/** @param {string} file */
function requireModule(file) {
  if (host.major < 20) throw failure('ERR_REQUIRE_ESM', `require() of ES Module ${file} not supported.`);
  const [state, reason] = binding('engine').promiseDetails(require('./esm').evaluate(file)) ?? [];
  if (state === 'pending') unsupported('require() of a module with a top-level await');
  if (state === 'rejected') throw reason;
  return require('./esm').requiredExportsOf(file);
}

/**
 * @param {string} file
 * @param {Module} [parent]
 */
function requireFile(file, parent) {
  if (file in Module._cache) return Module._cache[file].exports;
  const record = (Module._cache[file] = new Module(file, parent));
  parent?.children.push(record);
  try {
    const format = formatOf(file);
    const body = format === 'commonjs' && compile(file);
    if (format !== 'module') chargeLoading(file, format, body ? work.codeSize(body) : 0);
    if (body) runBody(record, body);
    else record.exports = format === 'json' ? readJson(file) : requireModule(file);
    record.loaded = true;
  } finally {
    if (!record.loaded) delete Module._cache[file];
  }
  return record.exports;
}

/**
 * @param {Module} parent
 * @param {string} specifier
 */
function resolveFrom(parent, specifier) {
  if (builtinNameOf(specifier)) return specifier;
  if (specifier.startsWith('node:') && host.major >= 14) {
    throw failure('ERR_UNKNOWN_BUILTIN_MODULE', `No such built-in module: ${specifier}`);
  }
  return resolveFile(specifier, parent.filename, 'require');
}

/**
 * @param {Module} parent
 * @param {string} specifier
 */
const requireFrom = (parent, specifier) => requireFile(resolveFrom(parent, specifier), parent);

module.exports = { formatOf, requireFile, requireFrom, resolveFrom };
