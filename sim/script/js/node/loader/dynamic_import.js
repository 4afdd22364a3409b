// `import()`, after as many microtasks and pool requests as Node's loader takes.
'use strict';

const { checkAttributes, evaluate, facades, find, graph, isFile, urlOf } = require('./esm');
const { addJobs, instantiationOf, startLinking } = require('./module_jobs');

const modules = binding('modules');

/**
 * Generations of microtasks, measured on each version.
 * `known`: before Node 22, from the call until the body of a module that is loaded would run.
 * `fresh`: the same for one that is not.
 * `prefixed`: what is added to that if the specifier starts with "node:".
 * `settling`: from the end of the body until the promise settles.
 * `missing`, `invalid`: from the call until the promise is rejected, if there is no such file or it does not compile.
 * `unknown`: the same if Node has no such module; `mistyped`, if the attributes are wrong; `sourceless`, for
 * `import.source()`.
 */
const { known = 0, fresh = 0, prefixed = 0, settling, missing, invalid, unknown, mistyped, sourceless = 0 } = {
  18: { known: 3, fresh: 14, prefixed: 1, settling: 5, missing: 4, invalid: 7, unknown: 14, mistyped: 10 },
  20: { known: 3, fresh: 11, settling: 4, missing: 3, invalid: 6, unknown: 11, mistyped: 6 },
  22: { settling: 5, missing: 4, invalid: 5, unknown: 5, mistyped: 5 },
}[host.major] ?? { settling: 5, missing: 4, invalid: 4, unknown: 4, mistyped: 4, sourceless: 5 };

/** Open, stat, read and close. */
const requestsPerFile = 4;

/** @typedef {{ generations: number, read?: Promise<unknown> }} Load */

/** @type {Map<string, Load>} The modules that are on their way. */
const loading = new Map();

/**
 * How many levels of imports lie below a module.
 * @param {string} name
 * @param {Set<string>} old Modules that need no loading.
 * @param {(name: string) => boolean} counts
 */
function depthBelow(name, old, counts) {
  const seen = new Set([name]);
  let depth = 0;
  for (let level = [name]; level.length > 0; depth += level.some(counts) ? 1 : 0) {
    const imports = level.filter((parent) => !old.has(parent)).flatMap((parent) => graph.get(parent) ?? []);
    level = [...new Set(imports)].filter((child) => !seen.has(child) && seen.add(child));
  }
  return depth;
}

/**
 * Before Node 22, the loader reads through the pool. Node 20 leaves a file that is declared CommonJS to `require`.
 * @param {string} name
 * @param {Set<string>} old
 */
function readingOf(name, old) {
  const isSkipped = (/** @type {string} */ file) =>
    host.major >= 20 && require('./packages').typeOf(file) === 'commonjs';
  const isRead = (/** @type {string} */ file) => !old.has(file) && isFile(file) && !isSkipped(file);
  if (host.major >= 22 || !isRead(name)) return undefined;
  const requests = requestsPerFile * (1 + depthBelow(name, old, isRead));
  return new Promise((resolve) => binding('pool').submit('import', () => resolve(name), requests, 0, false));
}

/**
 * @param {string} name
 * @param {string} specifier
 * @returns {Load | undefined} Nothing if the module's jobs set the pace.
 */
function startLoading(name, specifier) {
  const old = new Set(graph.keys());
  try {
    modules.link(name);
  } catch {
    return { generations: invalid, read: readingOf(name, old) }; // Evaluating it throws the error again.
  }
  if (host.major >= 22) return void addJobs([...graph.keys()].filter((each) => !old.has(each)));
  if (old.has(name)) return { generations: known };
  const load = { generations: fresh + (specifier.startsWith('node:') ? prefixed : 0), read: readingOf(name, old) };
  loading.set(name, load);
  return load;
}

/** @param {string} name */
function rejectSourcePhase(name) {
  if (name.endsWith('.wasm')) unsupported('WebAssembly');
  const message = `Source phase import object is not defined for module '${urlOf(name)}'`;
  throw require('../library/errors').nativeError(SyntaxError, 'ERR_SOURCE_PHASE_NOT_DEFINED', message);
}

/**
 * @param {string} specifier
 * @param {string} referrer
 * @param {Record<string, string> | true} [attributes] True for `import.source()`.
 */
async function importModule(specifier, referrer, attributes) {
  if (require('../process/state').filesWithoutImport.has(referrer)) {
    unsupported('import() in code that vm has compiled', 'import outside it, and pass the module in');
  }
  let name;
  try {
    name = find(specifier, referrer);
  } catch (error) {
    for (let left = specifier.startsWith('node:') ? unknown : missing; left > 0; left -= 1) await undefined;
    throw error;
  }
  try {
    if (attributes === true) rejectSourcePhase(name);
    else checkAttributes(name, attributes);
  } catch (error) {
    if (host.major === 20) await readingOf(name, new Set(graph.keys()));
    for (let left = attributes === true ? sourceless : mistyped; left > 0; left -= 1) await undefined;
    throw error;
  }
  if (host.major < 22 && name.startsWith('data:')) unsupported('import() of a data: URL');
  const load = loading.get(name) ?? startLoading(name, specifier);
  if (load) {
    if (load.read) await load.read;
    for (let left = load.generations; left > 0; left -= 1) await undefined;
    loading.delete(name);
  } else {
    await undefined;
    if (host.major < 24) await startLinking(name);
    await instantiationOf(name);
  }
  const evaluation = evaluate(name);
  let left = settling - 1;
  try {
    await evaluation;
  } catch (error) {
    if (facades.has(name)) left -= 1;
    throw error;
  } finally {
    for (; left > 0; left -= 1) await undefined;
  }
  return modules.namespace(name);
}

module.exports = { importModule };
