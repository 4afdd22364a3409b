// ES modules. Each is named by its file, and perhaps a query.
'use strict';

const { Origin } = require('./constants');
const { fileAt, resourceAt, textOf, urlOfFile } = require('./urls');

const engine = binding('engine');
const loop = binding('loop');
const page = binding('page');

/** @type {Set<string>} */
const fetched = new Set();

/**
 * @param {string} specifier
 * @param {string} referrer
 */
function resolve(specifier, referrer) {
  if (/^data:/i.test(specifier)) return specifier;
  if (!/^(?:\.{0,2}\/|\w+:)/.test(specifier)) {
    throw new TypeError(`Failed to resolve module specifier "${specifier}". Relative references must start with either "/", "./", or "../".`);
  }
  const file = fileAt(specifier, referrer.replace(/\?.*/s, '')) ?? unsupported('a module from another origin');
  return file + (/\?[^#]*/.exec(specifier)?.[0] ?? '');
}

/** @param {string} name */
const metaOf = (name) => ({ url: name.startsWith('data:') ? name : urlOfFile(name) });

/** @param {string} name */
function load(name) {
  const bytes = name.startsWith('data:') ? resourceAt(name).bytes : binding('files').read(name.replace(/\?.*/s, ''));
  if (!bytes) throw new TypeError(`Failed to fetch dynamically imported module: ${metaOf(name).url}`);
  if (name.endsWith('.json')) unsupported('a JSON module');
  fetched.add(name);
  return { text: textOf(bytes), meta: metaOf(name) };
}

/** @param {string} text */
const importsFiles = (text) => /\b(?:import|from)\s*['"](?!data:)/.test(text);

/**
 * @param {string} specifier
 * @param {string} referrer
 */
function importModule(specifier, referrer) {
  return new Promise((fulfil, reject) => {
    const name = resolve(specifier, referrer);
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
    loop.fetch(() => {
      loop.invoke(evaluate, 'script');
      if (!followsAtOnce) follow();
    }, name.startsWith('data:') || fetched.has(name) ? Origin.dataUrl : Origin.network);
  });
}

/**
 * Reports the error of a module script's evaluation.
 * @param {Promise<void>} evaluation
 */
function watchEvaluation(evaluation) {
  if (engine.promiseDetails(evaluation)?.[0] !== 'fulfilled') evaluation.then(undefined, loop.reportError);
}

module.exports = { importModule, importsFiles, load, metaOf, resolve, watchEvaluation };
