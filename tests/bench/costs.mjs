// Prints the milliseconds that work takes on real runtimes, and those that Tickwise charges for it at seed 0.
//
//   node tests/bench/costs.mjs [--only PATTERN] [--runs N] PROGRAM...
//
// A PROGRAM is the path of a Node, a Chromium, a Firefox or a Tickwise. Each figure is the median of some runs, each in
// a new process or page. It is the lesser of elapsed and processor time, so that other load counts little.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';

import { files, firstUses, language, library } from './workloads.mjs';

const { values: options, positionals: programs } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string', default: '' }, runs: { type: 'string', default: '3' } },
});
const runs = Number(options.runs);
const rows = [...language, ...library, ...firstUses].filter(([name]) => new RegExp(options.only).test(name));
const folder = mkdtempSync(join(tmpdir(), 'tickwise-costs-'));

const median = (numbers) => numbers.toSorted((left, right) => left - right)[numbers.length >> 1];

/** The time of a row in a Node, real or simulated; NaN if it lacks what the row needs. */
function timeInProcess([, setUp, work], command, isReal) {
  const processor = isReal ? '(({ user, system }) => (user + system) / 1e3)(process.cpuUsage())' : 'elapsed()';
  writeFileSync(join(folder, 'main.js'), `
    const elapsed = () => (([seconds, nanoseconds]) => seconds * 1e3 + nanoseconds / 1e6)(process.hrtime());
    const clocks = () => [elapsed(), ${processor}];
    (async () => {
      ${setUp}
      const before = clocks();
      ${work};
      console.log(Math.min(...clocks().map((time, index) => time - before[index])));
      process.exit();
    })();`);
  const { stdout } = spawnSync(command[0], [...command.slice(1), 'main.js'], { cwd: folder, encoding: 'utf8' });
  return parseFloat(stdout);
}

/** The milliseconds of processor time that each thread of a process and its descendants has had, as Linux counts. */
function timesOfThreads(processId) {
  try {
    return readdirSync(`/proc/${processId}/task`).flatMap((thread) => {
      const read = (name) => readFileSync(`/proc/${processId}/task/${thread}/${name}`, 'utf8');
      const children = read('children').split(' ').filter(Boolean);
      return [[thread, parseInt(read('schedstat'), 10) / 1e6], ...children.flatMap(timesOfThreads)];
    });
  } catch {
    return []; // It has just ended.
  }
}

/** The times of the rows of the language, in one visit of a browser. */
async function timesInBrowser(program) {
  const waiting = rows.filter((row) => language.includes(row));
  const times = new Map();
  let before;
  const server = createServer((request, response) => {
    const [path, elapsed] = request.url.split('?');
    if (path === '/start') before = new Map(timesOfThreads(browser.pid));
    if (path === '/end') {
      const used = timesOfThreads(browser.pid).map(([thread, time]) => time - (before.get(thread) ?? time));
      times.set(waiting.shift(), Math.min(Number(elapsed), Math.max(...used) || Infinity));
    }
    if (waiting.length === 0) return server.emit('done');
    if (path !== '/') return response.setHeader('Cache-Control', 'no-store').end();
    // These headers give the page a precise clock.
    response.setHeader('Cross-Origin-Opener-Policy', 'same-origin');
    response.setHeader('Cross-Origin-Embedder-Policy', 'require-corp');
    const [, setUp, work] = waiting[0];
    return response.setHeader('Content-Type', 'text/html').end(`<script>setTimeout(() => {
      const tell = (path, request = new XMLHttpRequest()) => (request.open('GET', path, false), request.send());
      ${setUp}
      tell('/start');
      const before = performance.now();
      ${work};
      tell('/end?' + (performance.now() - before));
      location.reload();
    }, ${times.size === 0 ? 3000 : 50})</script>`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const profile = mkdtempSync(join(folder, 'profile-'));
  const flags = /firefox/.test(program) ? ['--profile', profile] : [`--user-data-dir=${profile}`, '--no-sandbox'];
  const browser = spawn(program, ['--headless', ...flags, `http://127.0.0.1:${server.address().port}/`], {
    stdio: 'ignore',
  });
  await once(server, 'done');
  browser.kill();
  await once(browser, 'exit');
  server.close().closeAllConnections();
  return times;
}

/** @returns {Promise<(row: string[]) => number>} */
async function timerOf(program) {
  if (basename(program) === 'tickwise') return (row) => timeInProcess(row, [resolve(program), 'run'], false);
  if (!/chrom|firefox/.test(basename(program))) {
    return (row) => median(Array.from({ length: runs }, () => timeInProcess(row, [program], true)));
  }
  const visits = [];
  while (visits.length < runs) visits.push(await timesInBrowser(program));
  return (row) => median(visits.map((times) => times.get(row) ?? NaN));
}

try {
  for (const [path, text] of files()) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  const timers = [];
  for (const program of programs) timers.push(await timerOf(program));
  console.log(`| Work | ${programs.join(' | ')} |\n|---|${'--:|'.repeat(programs.length)}`);
  for (const row of rows) {
    const cells = timers.map((timer) => timer(row)).map((time) => (Number.isNaN(time) ? '' : time.toFixed(1)));
    console.log(`| ${row[0]} | ${cells.join(' | ')} |`);
  }
} finally {
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
