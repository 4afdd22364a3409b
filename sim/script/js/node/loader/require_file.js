// Loads and runs a file that `require` has found.
'use strict';

const { Module, entry, runBody } = require('./commonjs');
const { chargeLoading } = require('./loading_time');
const { packageOf, typeOf } = require('./packages');
const { readSource } = require('./sources');
const { folderOf } = require('../system/paths');

const engine = binding('engine');
const modules = binding('modules');
const work = binding('work');

const usualWrapper = ['(function (exports, require, module, __filename, __dirname) { ', '\n});'];
const usualWrap = (/** @type {string} */ script) => wrapping.wrapper[0] + script + wrapping.wrapper[1];
/** `Module.wrap` and `Module.wrapper` */
const wrapping = { wrap: usualWrap, wrapper: [...usualWrapper] };

/** @param {string | symbol} key */
function warnOfCircle(key) {
  const text = `Accessing non-existent property '${String(key)}' of module exports inside circular dependency`;
  require('../process/warnings').emitWarning(text);
}

/** The prototype of exports that are handed out unfinished. */
const unfinished = new Proxy({}, {
  get: (target, key) => (key in target || key === '__esModule' ? target[key] : warnOfCircle(key)),
});

/** @type {(value: any, prototype: object) => boolean} */
const inherits = (value, prototype) =>
  value && !engine.proxyDetails(value) && Object.getPrototypeOf(value) === prototype;

/** @type {(record: any, parent: any) => unknown} */
function exportsOfCached(record, parent) {
  if (parent?.children && !parent.children.includes(record)) parent.children.push(record);
  const isCircle = !record.loaded && host.major >= 14 && inherits(record.exports, Object.prototype);
  if (isCircle && !record.exports.__esModule) Object.setPrototypeOf(record.exports, unfinished);
  return record.exports;
}

/** @type {(filename: string, parent: any, isMain?: boolean) => unknown} */
function loadFile(filename, parent, isMain) {
  const record = (Module._cache[filename] = new Module(filename, parent));
  if (isMain) entry.module = Object.assign(record, { id: '.' });
  let hasThrown = true;
  try {
    record.load(filename);
    hasThrown = false;
  } finally {
    if (hasThrown) delete Module._cache[filename];
    const place =
      hasThrown && host.major >= 12 && Array.isArray(parent?.children) ? parent.children.indexOf(record) : -1;
    if (place >= 0) parent.children.splice(place, 1);
  }
  if (inherits(record.exports, unfinished)) Object.setPrototypeOf(record.exports, Object.prototype);
  return record.exports;
}

/** @type {(record: any, filename: string) => void} The longest extension that has a handler counts. */
function loadByExtension(record, filename) {
  if (record.loaded) require('../library/modules').load('internal/assert')(false);
  record.filename = filename;
  record.paths = Module._nodeModulePaths(folderOf(filename));
  const parts = filename.slice(filename.lastIndexOf('/') + 2).split('.');
  const extensions = parts.slice(1).map((_, index) => `.${parts.slice(index + 1).join('.')}`);
  const extension = extensions.find((each) => Module._extensions[each]) ?? '.js';
  if (extension === '.js' && filename.endsWith('.mjs') && host.major === 18) throw cannotRequire(filename, true);
  Module._extensions[extension](record, filename);
  record.loaded = true;
}

/** @type {(...values: unknown[]) => Error} */
const cannotRequire = (...values) => require('../library/errors').errorFor('ERR_REQUIRE_ESM', ...values);

/** @type {(file: string, text: string) => Function} */
const compile = (file, text) => work.waive(() => modules.compileCommonJs(file, text));

/** @type {(file: string, text: string) => Function | undefined} */
function compileIfValid(file, text) {
  try {
    return compile(file, text);
  } catch {
    return undefined;
  }
}

/**
 * What a file is. From Node 20, one that is not valid as CommonJS is taken for an ES module.
 * @type {(file: string, text: string, declared?: string) => string}
 */
function formatOf(file, text, declared) {
  if (declared === 'typescript') {
    unsupported('loading a TypeScript file from JavaScript', 'start from a TypeScript file');
  }
  return declared || (host.major < 20 || compileIfValid(file, text) ? 'commonjs' : 'module');
}

/** @type {(record: any, filename: string) => void} */
function loadCode(record, filename) {
  const content = readSource(filename);
  const declared = host.major >= 12 || typeOf(filename) === 'typescript' ? typeOf(filename) : '';
  if (declared === 'module' && host.major < 20) {
    const manifest = `${packageOf(filename)?.folder}/package.json`;
    throw cannotRequire(filename, !compileIfValid(filename, content), record.parent?.filename, manifest);
  }
  record._compile(content, filename, (declared !== 'json' && declared) || undefined);
}

/** @type {(record: any, filename: string) => void} */
function loadJson(record, filename) {
  const content = readSource(filename);
  chargeLoading(filename, 'json', 0);
  try {
    record.exports = JSON.parse(content.startsWith('\uFEFF') ? content.slice(1) : content);
  } catch (error) {
    error.message = `${filename}: ${error.message}`;
    throw error;
  }
}

/** @type {(record: any, content: string, filename: string, declared?: string) => unknown} */
function compileAndRun(record, content, filename, declared) {
  const valid = declared ? undefined : compileIfValid(filename, content);
  if (!valid && formatOf(filename, content, declared) === 'module') {
    record.exports = require('./esm').requireModule(filename, content);
    return undefined;
  }
  const isUsual = wrapping.wrap === usualWrap && usualWrapper.every((part, index) => part === wrapping.wrapper[index]);
  /** @type {any} */
  const body = isUsual ? (valid ?? compile(filename, content)) : engine.evaluate(wrapping.wrap(content), filename, 1);
  chargeLoading(filename, 'commonjs', work.codeSize(body));
  return runBody(record, body, filename);
}

module.exports = { compileAndRun, exportsOfCached, formatOf, loadByExtension, loadCode, loadFile, loadJson, wrapping };
