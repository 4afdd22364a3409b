// ES modules. Each is named by its file, and perhaps a query.
'use strict';

const { Origin } = require('./constants');
const { refuse } = require('./interfaces');
const { fileAt, isObjectUrl, resourceAt, textOf, urlOfFile } = require('./urls');

const engine = binding('engine');
const loop = binding('loop');
const page = binding('page');

/** @type {Set<string>} */
const fetched = new Set();
/** @type {WeakSet<Error>} */
const fetchFailures = new WeakSet();

/** @type {Map<string, string>} The import maps, by specifier or by a prefix that ends in a slash. */
const imports = new Map();

/** @param {string} text */
function addImportMap(text) {
  const map = JSON.parse(text);
  const isBare = (/** @type {string} */ specifier) => !isUrl(specifier);
  if (map.scopes || !Object.keys(map.imports ?? {}).every(isBare)) {
    refuse('an import map with scopes, or with URLs as keys', 'map only the names of packages');
  }
  for (const [specifier, url] of Object.entries(map.imports ?? {})) {
    if (!imports.has(specifier)) imports.set(specifier, url);
  }
}

const isUrl = (/** @type {string} */ specifier) => /^(?:\.{0,2}\/|\w+:)/.test(specifier);

/** @param {string} specifier */
function mapped(specifier) {
  const [key] = [...imports.keys()]
    .filter((each) => each === specifier || (each.endsWith('/') && specifier.startsWith(each)))
    .sort((left, right) => right.length - left.length);
  const url = key === undefined ? '' : imports.get(key) + specifier.slice(key.length);
  if (isUrl(url)) return url;
  throw new TypeError(`Failed to resolve module specifier "${specifier}". It must start with "/", "./", or "../".`);
}

/**
 * @param {string} specifier
 * @param {string} referrer
 * @param {Record<string, string> | true} [attributes] True for `import.source()`.
 * @returns {string}
 */
function resolve(specifier, referrer, attributes) {
  if (attributes === true) refuse('import.source()', 'use import()');
  if (attributes && Object.keys(attributes).length > 0) refuse('an import with attributes', 'use fetch');
  if (/^data:/i.test(specifier)) return specifier;
  if (isObjectUrl(specifier)) refuse('a module from a blob: URL', 'use a data: URL');
  if (!isUrl(specifier)) return resolve(mapped(specifier), binding('files').entry());
  const file = fileAt(specifier, referrer.replace(/\?.*/s, '')) ?? refuse('a module from another origin');
  return file + (/\?[^#]*/.exec(specifier)?.[0] ?? '');
}

/** @param {string} name */
const metaOf = (name) => ({ url: name.startsWith('data:') ? name : urlOfFile(name) });

/** @param {string} name */
function load(name) {
  const bytes = name.startsWith('data:') ? resourceAt(name).bytes : binding('files').read(name.replace(/\?.*/s, ''));
  if (!bytes) {
    const failure = new TypeError(`Failed to fetch dynamically imported module: ${metaOf(name).url}`);
    fetchFailures.add(failure);
    throw failure;
  }
  if (name.endsWith('.json')) refuse('a JSON module', 'use fetch');
  fetched.add(name);
  return { text: textOf(bytes), meta: metaOf(name) };
}

/**
 * Whether a module has to wait for what it imports. Firefox has a data: URL at hand.
 * @param {string} text
 */
const awaitsImports = (text) =>
  page.staticImports(text).some((specifier) => loop.browser() !== 'firefox' || !specifier.startsWith('data:'));

/**
 * @param {string} specifier
 * @param {string} referrer
 * @param {Record<string, string> | true} [attributes]
 */
function importModule(specifier, referrer, attributes) {
  return new Promise((fulfil, reject) => {
    const name = resolve(specifier, referrer, attributes);
    /** @type {Promise<void> | undefined} */
    let evaluation;
    const follow = () => void evaluation?.then(() => fulfil(page.namespace(name)), reject);
    const followsAtOnce = loop.browser() !== 'chromium';
    const evaluate = () => {
      try {
        evaluation = page.evaluateModule(name);
      } catch (error) {
        reject(error);
      }
      if (followsAtOnce) follow();
    };
    loop.fetch(
      () => {
        loop.invoke(evaluate, 'script');
        if (!followsAtOnce) follow();
      },
      name.startsWith('data:') || fetched.has(name) ? Origin.dataUrl : Origin.network,
    );
  });
}

/**
 * Runs a module script, whose error a microtask reports. False if something that it imports is missing.
 * @param {() => Promise<void>} evaluate
 */
function runModuleScript(evaluate) {
  try {
    const evaluation = evaluate();
    if (engine.promiseDetails(evaluation)?.[0] !== 'fulfilled') evaluation.then(undefined, loop.reportError);
    return true;
  } catch (error) {
    if (fetchFailures.has(error) && page.kind() !== 'module') return false;
    throw error;
  }
}

module.exports = { addImportMap, awaitsImports, importModule, load, metaOf, resolve, runModuleScript };
