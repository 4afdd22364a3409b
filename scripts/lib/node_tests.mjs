// See scripts/node-tests.
import { execFile } from 'node:child_process';
import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';

const [checkout, node, pattern = ''] = process.argv.slice(2);
const tickwise = process.env.TICKWISE ?? resolve(import.meta.dirname, '../../build/tickwise');
const folder = resolve(checkout, 'test/parallel');
const realResults = join(checkout, 'passes-on-node.json');

const modelled = new Set(`assert async_hooks buffer console constants crypto diagnostics_channel events fs http module
  net os path perf_hooks process punycode querystring readline stream string_decoder test timers url util zlib
  ../common ../common/index.mjs ../common/countdown ../common/fixtures ../common/fixtures.mjs ../common/tmpdir
  ../common/tmpdir.js ../common/tick ../common/hijackstdio ../common/arraystream`.split(/\s+/));

/** These need options, other processes or threads, a collector, the network, or OpenSSL. */
const unsuitable = /^\/\/ (Flags|Env):|spawnPromisified|\bgc\(|common\/internet|process\.stdin/m;
const otherSubjects = /^test-(crypto|webcrypto|x509|tls|https|dns|child|cluster|worker|inspector|permission)/;

/** @param {string} name */
function isCandidate(name) {
  if (!/^test-.*\.m?js$/.test(name) || otherSubjects.test(name)) return false;
  const text = readFileSync(join(folder, name), 'utf8');
  const specifiers = [...text.matchAll(/(?:\brequire\(|\bfrom |\bimport[ (])['"](?:node:)?([^'"]+)['"]/g)].map(
    ([, id]) => id,
  );
  return !unsuitable.test(text) && specifiers.every((id) => modelled.has(id) || modelled.has(id.split('/')[0]));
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

answerProbes();

/** @type {Record<string, boolean>} */
const passesOnNode = existsSync(realResults) ? JSON.parse(readFileSync(realResults, 'utf8')) : {};
const candidates = readdirSync(folder).filter((name) => new RegExp(pattern).test(name) && isCandidate(name));
const unknown = candidates.filter((name) => !(name in passesOnNode));
await forEach(unknown, async (name, lane) => {
  const { status, out } = await run(node, [name], { TEST_SERIAL_ID: lane });
  passesOnNode[name] = status === 0 && !isSkipped(out);
});
if (unknown.length > 0) writeFileSync(realResults, JSON.stringify(passesOnNode));

const options = ['--root', '../..', '--host', 'node@26', '--format', 'json'];
const totals = { passed: 0, refused: 0, failed: 0 };
await forEach(candidates.filter((name) => passesOnNode[name]), async (name) => {
  const { status, out, error } = await run(tickwise, ['run', name, ...options]);
  const report = out.startsWith('{') ? JSON.parse(out) : {};
  const isRefused = status === 2 || status === 3 || isSkipped(out);
  const kind = isRefused ? 'refused' : report.exitCode === 0 ? 'passed' : 'failed';
  totals[kind] += 1;
  const cause = report.error ?? (error || out.slice(-200));
  if (kind !== 'passed') console.log(kind, name, JSON.stringify(cause).slice(0, 260));
});
console.log(totals);
