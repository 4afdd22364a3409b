// ES modules. One of Node's own is named "node:NAME", one in a data: URL by that, and a file by its path and query.
'use strict';

const engine = binding('engine');
const loop = binding('process');
const modules = binding('modules');

const builtins = () => require('./builtin_modules');

/** @type {Map<string, string[]>} What each module that has been loaded imports. */
const graph = new Map();
/** @type {Set<string>} The modules that stand for something else. */
const facades = new Set();

/** Before the name of a module with a default export, names what `require` gives for it. */
const requiredPrefix = 'required:';

/** @type {Map<string, string>} What `require` has read for a module, which its hooks may have changed. */
const requiredTexts = new Map();

/** @type {string[]} The modules that have been loaded at no cost so far. */
const unpaid = [];

let hasEntryStarted = false;

const dataPrefix = /^data:(?:text|application)\/javascript(?:;charset=utf-8)?(;base64)?,/i;

/** @param {string} name */
const isFile = (name) => name.startsWith('/');
/** @param {string} name */
const pathOf = (name) => name.replace(/[?#].*/s, '');

/**
 * @param {string} specifier
 * @param {string} referrer
 * @param {Record<string, string>} [attributes]
 */
function resolve(specifier, referrer, attributes) {
  const name = find(specifier, referrer);
  checkAttributes(name, attributes);
  if (!graph.get(referrer)?.includes(name)) graph.get(referrer)?.push(name);
  return name;
}

/**
 * @param {string} specifier
 * @param {string} referrer
 */
function find(specifier, referrer) {
  const builtin = builtins().builtinNameOf(specifier);
  if (builtin) return `node:${builtin}`;
  const scheme = /^[a-z]+:/.exec(specifier)?.[0];
  if (scheme === 'node:') throw builtins().unknownBuiltin(specifier);
  if (dataPrefix.test(specifier)) return specifier;
  if (scheme && scheme !== 'file:') unsupported(`importing a ${scheme} URL`);
  if (!scheme && referrer.startsWith('data:')) unsupported('importing a path or a package from a data: URL');
  const [, path, suffix] = /^(?:file:\/\/)?(.?[^?#]*)(.*)/s.exec(specifier) ?? [];
  return binding('work').waive(() => require('./import_lookup').resolveImport(path, pathOf(referrer))) + suffix;
}

/** @param {string} name */
const urlOf = (name) => (isFile(name) ? `file://${encodeURI(name)}` : name);

/**
 * `import.meta.resolve`, for which a path need not lead to a file.
 * @param {string} specifier
 * @param {string} referrer
 */
function resolveUrl(specifier, referrer) {
  if (isFile(referrer) && /^(?:\.\.?(?:\/|$)|\/|file:)/.test(specifier)) {
    return new (require('../library/modules').load('internal/url').URL)(specifier, urlOf(referrer)).href;
  }
  const isPackage = isFile(referrer) && !/^[a-z]+:/.test(specifier) && !builtins().builtinNameOf(specifier);
  return urlOf(isPackage ? require('./import_lookup').locate(specifier, pathOf(referrer)) : find(specifier, referrer));
}

/**
 * @param {string} name
 * @param {Record<string, string>} [attributes]
 */
function checkAttributes(name, attributes) {
  const isJson = isFile(name) && pathOf(name).endsWith('.json');
  if (isJson || attributes) require('./import_attributes').checkAttributes(urlOf(name), isJson, attributes);
}

/** @param {string} name */
function metaOf(name) {
  const filename = pathOf(name);
  graph.set(name, []);
  return {
    ...(host.major >= 20 && isFile(name) && { dirname: require('../system/paths').folderOf(filename), filename }),
    ...(host.major >= 22 && { main: name === binding('files').entry() }),
    resolve: (/** @type {string} */ specifier) => resolveUrl(specifier, name),
    url: urlOf(name),
  };
}

/** @param {string} url */
function textInDataUrl(url) {
  const [prefix, isBase64] = dataPrefix.exec(url) ?? [''];
  if (/[?#]/.test(url)) unsupported('importing a data: URL with "?" or "#"');
  const body = decodeURIComponent(url.slice(prefix.length).replace(/[\t\n\r]/g, '')); // As any URL, it loses these.
  return isBase64 ? require('../library/modules').load('buffer').Buffer.from(body, 'base64').toString() : body;
}

/** @param {string} name */
function load(name) {
  unpaid.push(name);
  if (name.startsWith('data:')) return { text: textInDataUrl(name), meta: metaOf(name) };
  if (name.startsWith(requiredPrefix)) {
    const url = JSON.stringify(urlOf(name.slice(requiredPrefix.length)));
    return { text: `export * from ${url}; export { default } from ${url}; export const __esModule = true;` };
  }
  if (name.startsWith('node:')) {
    const isBeforeStart = !hasEntryStarted && !require('./commonjs').entry.module;
    return standingIn(name, require('./facades').facadeOfBuiltin(name, isBeforeStart));
  }
  const file = pathOf(name);
  const { extensionOf, typeOf } = require('./packages');
  const text = requiredTexts.get(name) ?? require('./sources').textOf(file) ?? '';
  if (!requiredTexts.has(name) && !/^(\.[cm]?[jt]s|\.json|)$/.test(extensionOf(file))) {
    if (file.endsWith('.wasm') && host.major >= 22) unsupported('WebAssembly');
    throw require('../library/errors').errorFor('ERR_UNKNOWN_FILE_EXTENSION', extensionOf(file), file);
  }
  const format = requiredTexts.delete(name) ? 'module' : require('./require_file').formatOf(file, text, typeOf(file));
  if (format === 'module') return { text, meta: metaOf(name) };
  return standingIn(name, require('./facades').facadeOfFile(file, format === 'json'));
}

/** @type {<Facade>(name: string, facade: Facade) => Facade} */
function standingIn(name, facade) {
  graph.set(name, []);
  facades.add(name);
  return facade;
}

/** @param {boolean} isEntry What the main module imports is loaded before the program starts. */
function payForLoading(isEntry) {
  for (const name of unpaid.splice(0)) {
    if (name.startsWith('node:')) {
      require('../library/first_use')[isEntry ? 'markLoaded' : 'chargeFirstUse'](name.slice('node:'.length));
    } else if (!isEntry && isFile(name) && !facades.has(name)) {
      require('./loading_time').chargeLoading(pathOf(name), 'module', binding('work').moduleSize(name));
    }
  }
}

/** @param {string} name */
function evaluate(name, isEntry = false) {
  try {
    modules.link(name);
    payForLoading(isEntry);
    hasEntryStarted = true;
    return modules.evaluate(name);
  } catch (error) {
    const [, key, from] = /^Could not find export '(.*)' in module '(.*)'$/.exec(error?.message) ?? [];
    if (key !== undefined) error.message = `The requested module '${from}' does not provide an export named '${key}'`;
    throw error;
  }
}

/**
 * @param {string} file
 * @param {number} generations How many generations of microtasks Node's loader takes to pass a failure on.
 */
async function runEntry(file, generations) {
  let evaluation;
  try {
    evaluation = evaluate(file, true);
  } catch (error) {
    return loop.raise(error, true);
  }
  if (engine.promiseDetails(evaluation)?.[0] === 'fulfilled') return;
  loop.setEntryWaiting(true);
  try {
    await evaluation;
  } catch (error) {
    for (let generation = 1; generation < generations; generation += 1) await undefined;
    loop.raise(error, true);
  }
  loop.setEntryWaiting(false);
}

/** @type {(file: string, text: string) => unknown} Code from a compiler looks for `__esModule` beside a default. */
function requireModule(file, text) {
  if (!graph.has(file)) requiredTexts.set(file, text);
  const [state, reason] = engine.promiseDetails(evaluate(file)) ?? [];
  if (state === 'pending') unsupported('require() of a module with a top-level await', 'use import()');
  if (state === 'rejected') throw reason;
  const namespace = modules.namespace(file);
  if ('module.exports' in namespace) return namespace['module.exports'];
  if (!('default' in namespace) || '__esModule' in namespace) return namespace;
  evaluate(requiredPrefix + file);
  return modules.namespace(requiredPrefix + file);
}

module.exports = {
  checkAttributes, evaluate, facades, find, graph, isFile, load, metaOf, requireModule, resolve, runEntry, urlOf,
};
