// From Node 22 on, loading an ES module takes only microtasks. How many depends on the shape of its graph, and on how
// far other imports have come with the same modules, so the loader's promises are modelled one for one.
'use strict';

const { graph } = require('./esm');

/**
 * The modules that `import()` has read and that have not yet been instantiated.
 * @type {Map<string, { linked?: Promise<void>, instantiated?: Promise<void> }>}
 */
const jobs = new Map();

/** @param {string} name */
const importsOf = (name) => graph.get(name) ?? [];

/** @param {string} name Node 22 finds its imports a few microtasks later, and theirs after that. */
function startLinking(name) {
  const job = jobs.get(name);
  if (!job || job.linked) return;
  const reach = async (/** @type {string} */ child) => {
    await undefined;
    startLinking(child);
    for (let left = 3; left > 0; left -= 1) await undefined;
  };
  job.linked = (async () => {
    await undefined;
    await Promise.all(importsOf(name).map(reach));
  })();
}

/** @param {string} root It walks the whole graph, even where that has run already. */
async function instantiate(root) {
  const seen = new Set();
  /** @type {(name: string) => Promise<unknown>} */
  const visit = async (name) => {
    if (seen.has(name)) return undefined;
    seen.add(name);
    if (host.major < 24) await jobs.get(name)?.linked;
    return Promise.all(importsOf(name).map(visit));
  };
  await visit(root);
  for (const name of seen) jobs.delete(name);
}

/** @param {string[]} names The modules that an import was the first to read. */
function addJobs(names) {
  for (const name of names) jobs.set(name, {});
}

/** @param {string} name Its body runs in the microtask that awaits this. */
function instantiationOf(name) {
  const job = jobs.get(name);
  return job && (job.instantiated ??= instantiate(name));
}

module.exports = { addJobs, instantiationOf, startLinking };
