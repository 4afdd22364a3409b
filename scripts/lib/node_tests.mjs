// See scripts/node-tests.
import { execFile } from 'node:child_process';
import { existsSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';

const [checkout, node, pattern = ''] = process.argv.slice(2);
const tickwise = process.env.TICKWISE ?? resolve(import.meta.dirname, '../../build/tickwise');
const folder = resolve(checkout, 'test/parallel');
const realResults = join(checkout, 'passes-on-node.json');

const modelled = `assert async_hooks buffer console constants crypto diagnostics_channel domain events fs http module
  net os path perf_hooks process punycode querystring readline stream string_decoder test timers url util zlib
  ../common ../common/index.mjs ../common/countdown ../common/fixtures ../common/fixtures.mjs ../common/tmpdir
  ../common/tmpdir.js ../common/tick ../common/hijackstdio ../common/arraystream`.split(/\s+/);

/** Most of these is refused by design, so their tests are counted apart. */
const partlyModelled = { modules: ['vm', '../common/crypto'], subjects: /^test-(crypto|webcrypto|x509)/ };

/** @type {(id: string, modules: string[]) => boolean} */
const isAmong = (id, modules) => modules.includes(id) || modules.includes(id.split('/')[0]);

/** @param {string} name Its group, or why it is left out. Only its name and its text decide. */
function groupOf(name) {
  const text = readFileSync(join(folder, name), 'utf8');
  const others = [...text.matchAll(/(?:\brequire\(|\bfrom |\bimport[ (])['"](?:node:)?([^'"]+)['"]/g)]
    .map(([, id]) => id)
    .filter((id) => !isAmong(id, modelled));
  if (/^\/\/ (Flags|Env):/m.test(text)) return 'needs options';
  if (!others.every((id) => isAmong(id, partlyModelled.modules))) return 'needs another module or helper';
  if (/^test-(tls|https|dns|child|cluster|worker|inspector|permission)/.test(name)) return 'has another subject';
  if (/spawnPromisified|\bgc\(|process\.stdin/.test(text)) return 'needs a process, the collector or standard input';
  return others.length > 0 || partlyModelled.subjects.test(name) ? 'partly modelled' : 'modelled';
}

/** @type {(file: string, words: string[], env?: object) => Promise<{ status: unknown, out: string, error: string }>} */
const run = (program, words, env = {}) =>
  new Promise((done) => {
    const options = { cwd: folder, timeout: 20_000, maxBuffer: 2 ** 28, env: { PATH: process.env.PATH, ...env } };
    execFile(program, words, options, (failure, out, error) =>
      done({ status: failure ? failure.code : 0, out, error }),
    );
  });

/** @type {(names: string[], action: (name: string, lane: number) => Promise<void>) => Promise<unknown>} */
function forEach(names, action) {
  const queue = names.values();
  return Promise.all(Array.from({ length: availableParallelism() }, async (_, lane) => {
    for (const name of queue) await action(name, lane);
  }));
}

/** The tests' helper asks whether ICU is whole and the machine a Raspberry Pi. Neither is modelled, so it is told. */
function answerProbes() {
  const helper = resolve(checkout, 'test/common/index.js');
  const text = readFileSync(helper, 'utf8');
  const answered = text
    .replace(/^const hasFullICU = \(\(\) => \{.*?^\}\)\(\);/ms, 'const hasFullICU = true;')
    .replace(/^function isPi\(\) \{.*?^\}/ms, 'const isPi = () => false;');
  if (answered !== text) writeFileSync(helper, answered);
}

/** @param {string} out */
const isSkipped = (out) => out.includes('1..0 # Skipped');

/** @param {string} name A limit may hide a loop that Node does not have, so it is no refusal. */
async function judge(name) {
  const words = ['run', name, '--root', '../..', '--host', 'node@26', '--format', 'json'];
  const { status, out, error } = await run(tickwise, words);
  const report = out.startsWith('{') ? JSON.parse(out) : {};
  const cause = JSON.stringify(report.error ?? (error || out.slice(-200))).slice(0, 260);
  if (status === 2 && error.includes('is not modelled')) return { kind: 'refused', cause };
  if (status === 3) return { kind: 'stopped', cause };
  return { kind: isSkipped(out) ? 'skipped' : report.exitCode === 0 ? 'passed' : 'failed', cause };
}

/** A pass means something only if each of the ways in which the tests fail is noticed. */
async function proveFailuresShow() {
  const name = `canary-${process.pid}.js`;
  for (const [code, expected] of [
    ['setImmediate(common.mustCall());', 'passed'],
    ['common.mustCall();', 'failed'],
    ['common.mustCall(); process.exit(0);', 'failed'],
    ['setImmediate(common.mustNotCall());', 'failed'],
    ['new Promise(() => {}).then(common.mustCall());', 'failed'],
    ['Promise.reject(new Error());', 'failed'],
    ["require('node:test')(() => require('assert').fail());", 'failed'],
    ["require('node:test')(() => void common.mustCall());", 'failed'],
  ]) {
    writeFileSync(join(folder, name), `const common = require('../common');\n${code}\n`);
    const { kind, cause } = await judge(name);
    rmSync(join(folder, name));
    if (kind !== expected) throw new Error(`${code} is ${kind}: ${cause}`);
  }
}

answerProbes();
await proveFailuresShow();

/** @type {Record<string, boolean>} */
const passesOnNode = existsSync(realResults) ? JSON.parse(readFileSync(realResults, 'utf8')) : {};
const names = readdirSync(folder).filter((name) => /^test-.*\.m?js$/.test(name) && new RegExp(pattern).test(name));
const groups = new Map(names.map((name) => [name, groupOf(name)]));
const candidates = names.filter((name) => groups.get(name)?.endsWith('modelled'));
const unknown = candidates.filter((name) => !(name in passesOnNode));
await forEach(unknown, async (name, lane) => {
  // One that names another machine is not run for real. It counts as passing there, and so as refused here.
  const leavesMachine = /looking up the name|which is not loopback/.test((await judge(name)).cause);
  const { status, out } = leavesMachine ? { status: 0, out: '' } : await run(node, [name], { TEST_SERIAL_ID: lane });
  passesOnNode[name] = status === 0 && !isSkipped(out);
});
if (unknown.length > 0) writeFileSync(realResults, JSON.stringify(passesOnNode));

/** @type {Record<string, Record<string, number>>} */
const totals = { 'left out': {}, modelled: {}, 'partly modelled': {} };
/** @type {(group: string, kind: string) => number} */
const count = (group, kind) => (totals[group][kind] = (totals[group][kind] ?? 0) + 1);
await forEach(names, async (name) => {
  const group = /** @type {string} */ (groups.get(name));
  if (!(group in totals)) return void count('left out', group);
  if (!passesOnNode[name]) return void count('left out', 'fails or is skipped on Node');
  const { kind, cause } = await judge(name);
  count(group, kind);
  if (kind !== 'passed') console.log(group === 'modelled' ? kind : `(${kind})`, name, cause);
});
console.log(totals);
