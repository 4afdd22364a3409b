// ES modules. Each is named by its file, and perhaps a query.
'use strict';

const { Origin } = require('./constants');
const { fileAt, isObjectUrl, resourceAt, textOf, urlOfFile } = require('./urls');

const engine = binding('engine');
const loop = binding('loop');
const page = binding('page');

/** @type {Set<string>} */
const fetched = new Set();
/** @type {WeakSet<Error>} */
const fetchFailures = new WeakSet();

/**
 * @param {string} specifier
 * @param {string} referrer
 * @param {Record<string, string> | true} [attributes] True for `import.source()`.
 */
function resolve(specifier, referrer, attributes) {
  if (attributes === true) unsupported('import.source()');
  if (attributes && Object.keys(attributes).length > 0) unsupported('an import with attributes');
  if (/^data:/i.test(specifier)) return specifier;
  if (isObjectUrl(specifier)) unsupported('a module from a blob: URL');
  if (!/^(?:\.{0,2}\/|\w+:)/.test(specifier)) {
    throw new TypeError(`Failed to resolve module specifier "${specifier}". It must start with "/", "./", or "../".`);
  }
  const file = fileAt(specifier, referrer.replace(/\?.*/s, '')) ?? unsupported('a module from another origin');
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
  if (name.endsWith('.json')) unsupported('a JSON module');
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

module.exports = { awaitsImports, importModule, load, metaOf, resolve, runModuleScript };
