// Usage: members.test.mjs TICKWISE NODE...
//
// Holds the globals, exports and members of each modelled version against those of the real Node. Each must be there
// with the same type, or refuse by name, and Tickwise must have no other.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';

const [tickwise, ...nodes] = process.argv.slice(2);

/** The differences that are meant, each with its reason. */
const meant = [
  // These are there to refuse: Node would print private fields, and has the method only with an option.
  /(^setImmediate\(\)|stdout|stderr)\[nodejs\.util\.inspect\.custom] is function|\.mock\.module is function/,
  // The standard streams have these unless they are files.
  /std(out|err)\.(ref|setEncoding|unref) is function/,
  // Making one is refused, so nothing can inherit these.
  /\.(DatabaseSync|Session|SourceMap|StatementSync|URLPattern)\.prototype\S+ is missing/,
  // A build of Node 26 has `Temporal` only if a Rust compiler was at hand.
  /^(Temporal|Date\.prototype\.toTemporalInstant) is \w+, and really missing/,
  // A build of Node 26 that starts from a snapshot has made this map before V8 adds those methods.
  /\._times\.getOrInsert(Computed)? is function, and really missing/,
  // Node 10 gets its class name from V8, and has the exit code only once it is set.
  /process'?\)?(\.exitCode|\[Symbol\.toStringTag]) is \w+, and really missing/,
  // The engine's async generators have it before Node 24 too, where no syntax calls it.
  /\.[a-z]\w*\.prototype\[Symbol\.asyncDispose] is function, and really missing/,
  // An instance has the same function in both.
  /^Intl\.\w+\.prototype\.(compare|format) is function, and really field/,
];

/** @type {(program: string, words: string[], stdio?: any) => import('node:child_process').SpawnSyncReturns<string>} */
const run = (program, words, stdio = 'pipe') =>
  spawnSync(program, words, { cwd: import.meta.dirname, encoding: 'utf8', env: {}, maxBuffer: 2 ** 26, stdio });

/** @param {string} output */
const typesIn = (output) => new Map([...output.matchAll(/^(.+) (\w+)$/gm)].map(([, path, type]) => [path, type]));

/** @param {number} major A refusal ends the run, so the lister goes on from there, and at last starts anew. */
function listOnTickwise(major) {
  const refused = [];
  for (let first = ''; ;) {
    const words = ['run', 'lister.js', '--host', `node@${major}`, '--', first, ...refused];
    const { status, stdout, stderr } = run(tickwise, words);
    if (status === 0 && first === '') return { types: typesIn(stdout), refused };
    first = /^(.+?):\d+:\d+: .+ is not modelled/.exec(stderr)?.[1] ?? '';
    assert.ok(status === 0 || (first !== '' && !refused.includes(first)), stderr);
    refused.push(first);
  }
}

/** @param {string} node Its standard streams are files, as the modelled ones are. */
function listOnNode(node) {
  const folder = mkdtempSync(join(tmpdir(), 'tickwise-members-'));
  try {
    const [output, errors] = [join(folder, 'output'), join(folder, 'errors')];
    const { status } = run(node, ['lister.js'], ['ignore', openSync(output, 'w'), openSync(errors, 'w')]);
    assert.equal(status, 0, readFileSync(errors, 'utf8'));
    return typesIn(readFileSync(output, 'utf8'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

for (const node of nodes) {
  const major = parseInt(run(node, ['--version']).stdout.slice(1), 10);
  test(`Node ${major}`, () => {
    const real = listOnNode(node);
    const { types, refused } = listOnTickwise(major);
    const isBelow = (path, owner) => path.startsWith(`${owner}.`) || path.startsWith(`${owner}[`);
    const isRefused = (path) => refused.some((step) => path === step || isBelow(path, step.replace(/\.\*$/, '')));
    const differing = [...new Set([...real.keys(), ...types.keys()])]
      .filter((path) => real.get(path) !== types.get(path) && !(real.has(path) && isRefused(path)));
    const faults = differing
      .filter((path) => !differing.some((owner) => isBelow(path, owner)))
      .map((path) => `${path} is ${types.get(path) ?? 'missing'}, and really ${real.get(path) ?? 'missing'}`)
      .filter((fault) => !meant.some((pattern) => pattern.test(fault)));
    assert.ok(faults.length === 0, faults.join('\n'));
  });
}
