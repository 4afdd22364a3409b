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

/** @type {string[]} The modules that have been loaded at no cost so far. */
const unpaid = [];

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
  graph.get(referrer)?.push(name);
  return name;
}

/**
 * @param {string} specifier
 * @param {string} referrer
 */
function find(specifier, referrer) {
  const builtin = builtins().builtinNameOf(specifier);
  if (builtin) return `node:${builtin}`;
  const { failure, resolveFile } = require('./resolve');
  const scheme = /^[a-z]+:/.exec(specifier)?.[0];
  if (scheme === 'node:') throw failure('ERR_UNKNOWN_BUILTIN_MODULE', `No such built-in module: ${specifier}`);
  if (dataPrefix.test(specifier)) return specifier;
  if (scheme && scheme !== 'file:') unsupported(`importing a ${scheme} URL`);
  if (!scheme && referrer.startsWith('data:')) unsupported('importing a path or a package from a data: URL');
  const [, path, suffix] = /^(?:file:\/\/)?(.?[^?#]*)(.*)/s.exec(specifier) ?? [];
  return resolveFile(decodeURIComponent(path), pathOf(referrer), 'import') + suffix;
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
  return urlOf(find(specifier, referrer));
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

/**
 * An ES module that stands for something else, which is its default export.
 * @param {string} name
 * @param {() => unknown} load
 * @param {string[]} names Properties that it exports as well.
 * @param {boolean} [isCommonJs]
 */
function facade(name, load, names, isCommonJs) {
  graph.set(name, []);
  facades.add(name);
  const lines = [...new Set(names)]
    .filter((key) => key !== 'default' && key !== 'module.exports')
    .map((key) => JSON.stringify(key))
    .map((key, index) => `const _${index} = whole?.[${key}]; export { _${index} as ${key} };`);
  if (isCommonJs && host.major >= 23) lines.push("export { whole as 'module.exports' };");
  return { text: `const whole = import.meta.load(); export default whole; ${lines.join(' ')}`, meta: { load } };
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
    const exported = builtins().builtinNamed(name);
    // These run the getters, and so load what lies behind them, before `import()` returns.
    if (host.major >= 24) Object.values(exported);
    return facade(name, () => exported, Object.keys(exported));
  }
  const { formatOf, requireFile } = require('./require_file');
  const file = pathOf(name);
  const format = formatOf(file);
  if (format === 'module') return { text: require('./packages').textOf(file), meta: metaOf(name) };
  if (format === 'json') return facade(name, () => requireFile(file), []);
  return facade(name, () => requireFile(file), require('./commonjs_exports').namesOf(file), true);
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
    return modules.evaluate(name);
  } catch (error) {
    const missing = /^Could not find export '(.*)' in module 'node:(.*)'$/.exec(error?.message);
    if (missing) unsupported(`${missing[2]}.${missing[1]}`);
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

/** @param {string} file An ES module that has run. Code from a compiler looks for `__esModule` beside a default. */
function requiredExportsOf(file) {
  const namespace = modules.namespace(file);
  if ('module.exports' in namespace) return namespace['module.exports'];
  if (!('default' in namespace) || '__esModule' in namespace) return namespace;
  evaluate(requiredPrefix + file);
  return modules.namespace(requiredPrefix + file);
}

module.exports = {
  checkAttributes, evaluate, facades, find, graph, isFile, load, metaOf, requiredExportsOf, resolve, runEntry, urlOf,
};
