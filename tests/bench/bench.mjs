// Usage: node bench.mjs TICKWISE [WORD]
//
// Prints the tables of docs/speed.md, or only the rows whose name holds WORD. It writes into the working directory,
// where @sinonjs/fake-timers must be installed. scripts/bench sets that up.

import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import {
  atOnce, awaits, chain, libraryPuzzles, otherChains, pendingTimers, puzzle, spacedTimers, underFakeTimers,
  withServer,
} from './programs.mjs';

delete process.env.NODE_EXTRA_CA_CERTS; // It would more than double the time that Node takes to start.

const [program, word = ''] = process.argv.slice(2);
const tickwise = (...words) => [program, ...words];
const node = (file) => [process.execPath, file];

function write(name, contents) {
  writeFileSync(name, typeof contents === 'string' ? contents : JSON.stringify(contents));
  return name;
}

function execute([command, ...words]) {
  const result = spawnSync(command, words, { encoding: 'utf8', maxBuffer: 2 ** 29 });
  if (result.status !== 0) throw new Error(`${command} ${words.join(' ')} failed:\n${result.error ?? result.stderr}`);
  return result.stdout;
}

/** The median time of the whole process in seconds, and its peak memory in bytes. */
function measure(command) {
  execute(['time', '--format=%e %M', '--output=once.txt', ...command]);
  const [once, kibibytes] = readFileSync('once.txt', 'utf8').split(' ').map(Number);
  const runs = Math.min(Math.max(Math.round(1 / once), once > 2 ? 1 : 3), 100);
  const quoted = command.map((part) => `'${part.replaceAll("'", "'\\''")}'`).join(' ');
  execute(['hyperfine', '--shell=none', `--runs=${runs}`, '--export-json=times.json', quoted]);
  return { time: JSON.parse(readFileSync('times.json', 'utf8')).results[0].median, memory: kibibytes * 1024 };
}

const round = (number) => Number(number.toPrecision(number < 10 ? 2 : 3)).toLocaleString('en-US');
const seconds = (time) =>
  time < 1e-3 ? `${round(time * 1e6)} µs` : time < 1 ? `${round(time * 1e3)} ms` : `${round(time)} s`;
const megabytes = (bytes) => `${round(bytes / 1e6)} MB`;
const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);

/** Each row is a name and a function that gives its other cells. */
function printTable(headings, rows) {
  console.log();
  printRow(headings);
  console.log(`|${'---|'.repeat(headings.length)}`);
  for (const [name, cells] of rows) if (name.includes(word)) printRow([name, ...cells()]);
}

const peers = new Map();
function peerTime(js) {
  if (!peers.has(js)) peers.set(js, measure(node(write('peer.cjs', js))).time);
  return peers.get(js);
}

function ratioCells(ours, peer, theirs, goal, ratio = `${round(theirs / ours.time)}x`) {
  return [seconds(ours.time), megabytes(ours.memory), peer, seconds(theirs), ratio, goal];
}

function runRow(name, both, form, peer, goal, host = 'node') {
  return [`${name}, ${form === 'js' ? 'JavaScript' : 'JSON'}`, () => ratioCells(
    measure(tickwise('run', write(`subject.${form}`, both[form]), '--host', host)), peer,
    peerTime(peer === 'Node' ? both.js : underFakeTimers(both.js)), goal)];
}

function sweepRow(form, seeds, goal) {
  const both = puzzle(7, 10);
  return [`One seed of a sweep, ${form === 'js' ? 'JavaScript' : 'JSON'}`, () => {
    const all = measure(tickwise('run', write(`subject.${form}`, both[form]), '--seeds', `1..${seeds}`));
    return ratioCells({ ...all, time: all.time / seeds }, 'Node', peerTime(both.js), goal);
  }];
}

let suiteTime;
/** Writes the folder `suite`, and gives the time that Node takes to run each of its programs once. */
function suiteInNode() {
  if (suiteTime) return suiteTime;
  mkdirSync('suite', { recursive: true });
  const files = Array.from({ length: 500 }, (_, seed) => write(`suite/p${seed}.js`, puzzle(seed, 4 + seed % 6).js));
  execute(tickwise('test', 'suite', '--update'));
  const started = performance.now();
  for (const file of files) execute(node(file));
  return (suiteTime = (performance.now() - started) / 1000);
}

function suiteCells(command, goal) {
  const theirs = suiteInNode();
  return ratioCells(measure(command('test', 'suite')), 'Node', theirs, goal);
}

const million = 1_000_000;
const computing = { js: 'let sum = 0;\nfor (let i = 0; i < 3e7; i++) sum = (sum + i) % 1009;\nconsole.log(sum);\n' };
printTable(['Work', 'Tickwise', 'Memory', 'Peer', 'Its time', 'Ratio', 'Goal'], [
  ...['json', 'js'].flatMap((form) => [
    runRow('A puzzle of ten callbacks', puzzle(7, 10), form, 'Node', '50x'),
    runRow('A million chained timers', chain('setTimeout', million), form, 'fake-timers', form === 'js' ? '5x' : '20x'),
    runRow('A million pending timers', pendingTimers(million), form, 'fake-timers', form === 'js' ? '5x' : '20x'),
  ]),
  ...Object.entries(libraryPuzzles).map(([name, js]) => runRow(`A puzzle on \`${name}\``, { js }, 'js', 'Node', '10x')),
  runRow('A million chained closures', otherChains(million).closures, 'js', 'fake-timers', '5x'),
  runRow('A million turns of an interval', otherChains(million).interval, 'js', 'fake-timers', '5x'),
  ...[['json', '20x'], ['js', '5x']].flatMap(([form, goal]) => [
    runRow('Chained timers on chromium', chain('setTimeout', million), form, 'fake-timers', goal, 'chromium'),
    runRow('Pending timers on chromium', pendingTimers(million), form, 'fake-timers', goal, 'chromium'),
  ]),
  runRow('4 million ticks', chain('nextTick', 4 * million), 'json', 'Node', '4x'),
  runRow('4 million microtasks', chain('queueMicrotask', 4 * million), 'json', 'Node', '4x'),
  runRow('4 million awaits', awaits(4 * million), 'json', 'Node', '4x'),
  runRow('2 million immediates', chain('setImmediate', 2 * million), 'json', 'Node', '4x'),
  sweepRow('json', million, '200,000x'),
  sweepRow('js', 100_000, '10,000x'),
  ['`test` on 500 JavaScript goldens', () => suiteCells(tickwise, '200x')],
  runRow('4 million awaits', awaits(4 * million), 'js', 'Node', 'none'),
  runRow('30 million rounds of arithmetic', computing, 'js', 'Node', 'none'),
]);

const launcher = fileURLToPath(new URL('../../packaging/npm/tickwise.cjs', import.meta.url));
const throughWasm = (...words) => ['env', 'TICKWISE_WASM=1', ...node(launcher), ...words];

function wasmRow(name, js) {
  return [`\`explore\` on ${name}, WebAssembly`, () => {
    const [ours, theirs] = [measure(throughWasm('explore', write('subject.js', js))), peerTime(js)];
    return ratioCells(ours, 'Node', theirs, 'At most 2.5', `${round(ours.time / theirs)} times as long`);
  }];
}

const hasWasm = existsSync(new URL('../../packaging/npm/wasm/built', import.meta.url));
printTable(['Work', 'Tickwise', 'Memory', 'Peer', 'Its time', 'Ratio', 'Goal'], !hasWasm ? [] : [
  wasmRow('a timeout and an immediate', "setTimeout(() => console.log('t'));\nsetImmediate(() => console.log('i'));\n"),
  wasmRow('a puzzle of ten callbacks', puzzle(7, 10).js),
  wasmRow('a puzzle on `fs`', libraryPuzzles.fs),
  ['`test` on 500 JavaScript goldens, WebAssembly', () => suiteCells(throughWasm, '20x')],
]);

function growthRow(name, sizes, command) {
  return [name, () => sizes.map((size) => {
    const { time, memory } = measure(command(size));
    return `${size.toLocaleString('en-US')}: ${seconds(time)}, ${megabytes(memory)}`;
  })];
}

const spaced = (size) => write('subject.json', spacedTimers(size).json);
const runScenario = (make) => (size) => tickwise('run', write('subject.json', make(size).json));
printTable(['Work', 'Small', 'Ten times as large'], [
  growthRow('`run`, chained timers', [400_000, 4 * million], runScenario((size) => chain('setTimeout', size))),
  growthRow('`run`, pending timers', [100_000, million], runScenario(pendingTimers)),
  growthRow('`run`, a scenario of so many timers (50 MB)', [80_000, 800_000], runScenario(spacedTimers)),
  growthRow('`compare`', [1000, 10_000], (size) => tickwise('compare', spaced(size))),
  ...['node', 'chromium'].flatMap((host) => [
    ['run', '--trace'], ['run', '--format', 'json'], ['explore'], ['check', '--expect', 'claim.txt'], ['explain'],
    ['report', '-o', 'page.html'],
  ].map((words) => growthRow(`\`${words.join(' ')}\` on ${host}`, [1000, 10_000], (size) => {
    write('claim.txt', spacedTimers(size).output);
    return tickwise(...words, '--host', host, spaced(size));
  }))),
]);

const numbered = (count, step) => Array.from({ length: count }, (_, i) => step(i));
const reads = (count) => numbered(count, (i) => ({ readFile: `r${i}` }));

/** `main` is a script, or the steps of a scenario. */
function searchRow(name, main, ...words) {
  return [name, () => {
    const file = typeof main === 'string' ? write('subject.js', main) : write('subject.json', { main });
    const command = tickwise(...words, file, ...(words.includes('--host') ? [] : ['--host', 'node@24']));
    const { orders, verdict, runs } = JSON.parse(execute([...command, '--format', 'json']));
    return [verdict ?? `${orders.length} of them`, runs, seconds(measure(command).time)];
  }];
}

function runsPerOrderCells() {
  const folder = fileURLToPath(new URL('../data/cases/generated/', import.meta.url));
  const found = readdirSync(folder)
    .map((name) => JSON.parse(execute(tickwise('explore', folder + name, '--format=json'))));
  const orders = found.reduce((sum, each) => sum + each.orders.length, 0);
  const runs = found.reduce((sum, each) => sum + each.runs, 0);
  return [`${orders} of them`, `${runs}, or ${round(runs / orders)} an order`, ''];
}

const fourteen = [...reads(14), { setImmediate: 'i' }];
printTable(['Search on node@24', 'Orders or verdict', 'Runs', 'Time'], [
  searchRow('4 concurrent reads', reads(4), 'explore'),
  searchRow('14 concurrent reads, `check` of one order', fourteen, 'check', '--possible', '--answer',
    'i r3 r1 r2 r0 r7 r5 r6 r4 r10 r9 r8 r13 r12 r11'),
  searchRow('14 concurrent reads, `check` that an immediate comes first', fourteen, 'check', '--before', 'i', 'r[..]'),
  searchRow('200 timers of one delay', numbered(200, (i) => ({ setTimeout: `t${i}`, delay: 5 })), 'explore'),
  searchRow('1,000 timers 10 ms apart', numbered(1000, (i) => ({ setTimeout: `t${i}`, delay: 10 * i })), 'explore'),
  searchRow('3 reads, 3 timers and an immediate',
    [...reads(3), ...[0, 10, 100].map((delay) => ({ setTimeout: `t${delay}`, delay })), { setImmediate: 'i' }],
    'explore'),
  searchRow('An interval of 10 ms against a timeout of 500 ms',
    [{ setInterval: 'tick', delay: 10, as: 'i' }, { setTimeout: { clear: 'i' }, delay: 500 }], 'explore'),
  searchRow('Two counting intervals against a timeout of 200 ms', [
    { setInterval: { add: 'x' }, delay: 10, as: 'a' }, { setInterval: { add: 'y' }, delay: 15, as: 'b' },
    { setTimeout: [{ clear: 'a' }, { clear: 'b' }, 'end'], delay: 200 }], 'explore'),
  searchRow('Three idle intervals against a timeout of a minute', [
    ...[10, 20, 30].map((delay) => ({ setInterval: [], delay, as: `i${delay}` })),
    { setTimeout: [{ clear: 'i10' }, { clear: 'i20' }, { clear: 'i30' }, 'end'], delay: 60_000 }], 'explore'),
  searchRow('64 reads at once, JavaScript', atOnce(64, 'await fs.promises.readFile(__filename);'), 'explore'),
  searchRow('100 pairs of sleeps at once, JavaScript', atOnce(100, 'await sleep(10 + i); await sleep(5);'), 'explore'),
  searchRow('4 copies by `pipeline` at once, JavaScript',
    atOnce(4, 'await pipeline(fs.createReadStream(__filename), fs.createWriteStream(`copy${i}`));'), 'explore'),
  searchRow('6 HTTP requests at once, JavaScript',
    withServer('console.log(await Promise.all([0, 1, 2, 3, 4, 5].map(get)));'), 'explore'),
  searchRow('400 HTTP requests in a row, JavaScript',
    withServer('for (let i = 0; i < 400; i++) console.log(await get(i));'), 'explore'),
  searchRow('An immediate that polls for a timer, JavaScript', `let done = false; setTimeout(() => done = true, 20);
    (function poll() { done ? console.log('seen') : setImmediate(poll); })();`, 'explore'),
  searchRow('Five task sources at once, on `browser`', [
    { setTimeout: 't' }, { on: 'message', target: 'window', do: 'm' }, { postMessage: 'window' },
    { requestAnimationFrame: 'f' }, { requestIdleCallback: 'i' }, { fetch: 'r' }], 'explore', '--host', 'browser'),
  searchRow('200 timers of one delay, on `browser`', numbered(200, (i) => ({ setTimeout: `t${i}`, delay: 5 })),
    'explore', '--host', 'browser'),
  searchRow('The count of a 4 ms interval after a second, on chromium', [
    { setInterval: { add: 'n' }, delay: 4, as: 'i' }, { setTimeout: [{ clear: 'i' }, { log: '{n}' }], delay: 1000 }],
  'explore', '--host', 'chromium'),
  ['The 30 generated timer and immediate cases', runsPerOrderCells],
]);
