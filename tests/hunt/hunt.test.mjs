// Usage: TICKWISE=PROGRAM node hunt.test.mjs [NODE...]
//
// Holds `tickwise hunt` to its contract, on this Node, and has it take hold of each other Node that is named.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { folderWith, here, hunt, start } from './support.mjs';

const node = process.execPath;
const script = (code) => [node, '-e', code];
const explain = (report) => JSON.stringify(report, null, 2);

for (const file of readdirSync(join(here, 'steady'))) {
  test(`steady/${file} raises no alarm`, async () => {
    const report = await hunt(['--seeds', '0..1'], [node, `steady/${file}`]);
    assert.deepEqual([report.outcome, report.status, report.runs], ['passed', 0, 2], explain(report));
  });
}

// Either end of a race may be named, since a delay of one is a lead of the other.
for (const [file, what, at] of [
  ['stat.js', /^fs\.stat$/, /^racy\/stat\.js:7$/],
  ['timers.js', /^setTimeout$/, /^racy\/timers\.js:7$/],
  ['sync-read.js', /^fs\.mkdir$/, /^racy\/sync-read\.js:9$/],
  ['socket.js', /socket event|connection/, /^racy\/socket\.js:[789]$/],
  ['worker.js', /^(setTimeout|clock read)$/, /^racy\/worker\.js:14$/],
]) {
  test(`racy/${file} is found, named and replayed`, async () => {
    const command = [node, `racy/${file}`];
    const report = await hunt([], command);
    assert.deepEqual([report.outcome, report.status], ['flaky', 1], explain(report));
    const [{ test: name, plan, delays }] = report.failures;
    assert.equal(name, null);
    assert.ok(delays.length <= 1, explain(report)); // A starved machine can stall for long enough by itself.
    for (const delay of delays) assert.ok(what.test(delay.what) && at.test(delay.at), explain(report));
    assert.equal((await hunt(['--plan', plan], command)).status, 1);
  });
}

test('a race that is lost with no delay is told by the delay that wins it', async () => {
  const code = `let order = '';
    fs.stat('.', () => (order += 'a'));
    fs.access('.', () => (order += 'b'));
    process.on('exit', () => (process.exitCode = Number(order === 'ab')));`;
  const { outcome, failures } = await hunt([], script(code));
  assert.equal(outcome, 'flaky');
  assert.deepEqual(failures[0].delays, []);
  assert.match(failures[0].cause, /^fails with no delay, and passes if the fs\.stat at \[eval\]:2 /);
});

test('no delay is longer than the slack', async () => {
  const code = `let done; fs.stat('.', () => (done = true)); setTimeout(() => assert(done), 600);`;
  assert.equal((await hunt(['--seeds', '1..2', '--slack', '200'], script(code))).outcome, 'passed');
  assert.equal((await hunt(['--slack', '600.1'], script(code))).outcome, 'flaky');
});

test('a timer can be early, and that is told after the races', async () => {
  const code = `const { test } = require('node:test'), { setTimeout: sleep } = require('timers/promises');
    const lasts = (least, now) => async () => {
      await sleep(5);
      const began = now();
      await sleep(50);
      assert(now() - began >= least);
    };
    test('by Date', lasts(50, Date.now));
    test('by hrtime', lasts(50, () => performance.now()));
    test('allows for it', lasts(49, () => performance.now()));
    test('races', async () => assert(await Promise.race([fs.promises.stat('.'), sleep(98)])));`;
  const report = await hunt(['--seeds', '0..10'], script(code));
  const [race, ...early] = report.failures;
  assert.deepEqual([race.test, ...early.map((finding) => finding.test)], ['races', 'by Date', 'by hrtime']);
  for (const { cause, delays } of early) {
    assert.match(cause, /^fails if the setTimeout at \[eval\]:5 fires up to 1 ms early/, explain(report));
    assert.deepEqual(delays, [{ what: 'setTimeout', ms: 1, at: '[eval]:5', early: true }]);
  }
});

test('a hang is told by the delay that causes it', async () => {
  const code = `const hang = setTimeout(() => new MessageChannel().port1.on('message', () => {}), 70);
    fs.stat('.', () => clearTimeout(hang));`;
  const { outcome, undecided } = await hunt(['--timeout', '4000', '--slack', '70.1'], script(code));
  assert.equal(outcome, 'undecided');
  assert.match(undecided[0].cause, /^does not end if the fs\.stat at \[eval\]:2 /);
});

test('a plan fixes Math.random', async () => {
  const printed = async (plan) => (await hunt(['--plan', plan], [node, '-p', 'Math.random()'])).error;
  assert.equal(await printed('p1-7-0'), await printed('p1-7-0'));
  assert.notEqual(await printed('p1-7-0'), await printed('p1-8-0'));
});

test('computation that is always too slow always fails', async () => {
  const code = `const began = Date.now(); crypto.pbkdf2Sync('a', 'b', 50_000, 32, 'sha512');
    assert(Date.now() - began < 2, 'too slow');`;
  const report = await hunt(['--seeds', '0..1'], script(`const crypto = require('crypto'); ${code}`));
  assert.deepEqual([report.outcome, report.status, report.failures[0].message], ['fails', 1, 'too slow']);
});

test('a failure that does not replay is undecided', async (context) => {
  const code = `if (!fs.existsSync('seen')) { fs.writeFileSync('seen', ''); process.exit(1); }`;
  const report = await hunt(['--seeds', '0..1'], script(code), { cwd: folderWith(context, {}) });
  assert.deepEqual([report.outcome, report.status, report.failures], ['undecided', 3, []]);
  assert.match(report.undecided[0].cause, /not when that was replayed/);
});

test('a failure that an earlier run left behind is undecided', async (context) => {
  const report = await hunt(['--seeds', '0..1'], script(`fs.mkdirSync('made')`), { cwd: folderWith(context, {}) });
  assert.deepEqual([report.outcome, report.failures], ['undecided', []]);
  assert.match(report.undecided[0].cause, /^passed at first/);
});

test('a server outside the command is waited for at real speed', async (context) => {
  const server = createServer((_request, response) => setTimeout(() => response.end(), 50)).listen(0, '127.0.0.1');
  context.after(() => server.close());
  await once(server, 'listening');
  const { port } = server.address();
  const code = `const began = Date.now(), limit = setTimeout(assert.fail, 60_000);
    http.get('http://127.0.0.1:${port}', { agent: false }, (response) => {
      response.resume();
      clearTimeout(limit);
      assert(Date.now() - began >= 45);
    });`;
  const report = await hunt(['--seeds', '0..1'], script(code));
  assert.deepEqual([report.outcome, report.outside], ['passed', [`a connection to port ${port}`]], explain(report));
});

test('a command may set NODE_OPTIONS itself', async () => {
  const code = 'assert(process.noDeprecation); setTimeout(() => {}, 600_000)';
  const report = await hunt(['--seeds', '0..0'], ['env', 'NODE_OPTIONS=--no-deprecation', ...script(code)]);
  assert.equal(report.outcome, 'passed', explain(report));
});

test('a runner whose tests were not controlled is refused, whatever else ran', async (context) => {
  const cwd = folderWith(context, { 'node_modules/jest/bin.js': '' });
  const report = await hunt([], ['sh', '-c', '"$0" -e 0 && "$0" node_modules/jest/bin.js', node], { cwd });
  assert.deepEqual([report.status, /started Jest, but/.test(report.error)], [2, true]);
});

test('a run that does not end is undecided', async () => {
  const report = await hunt(['--timeout', '300'], script('setInterval(() => {}, 10)'));
  assert.deepEqual([report.outcome, report.status], ['undecided', 3]);
  assert.match(report.undecided[0].cause, /does not end/);
});

test('shards share out the seeds, and a hunt that runs out of time is undecided', async () => {
  const runs = async (...options) => (await hunt(['--seeds', '0..4', ...options], script('0'))).runs;
  assert.deepEqual([await runs('--shard', '1/2', '-j', '2'), await runs('--shard', '2/2')], [3, 2]);
  const report = await hunt(['--max-time', '1'], script('0'));
  assert.deepEqual([report.outcome, report.runs], ['undecided', 1]);
});

test('broken tests share their replays', async () => {
  const code = "for (let i = 0; i < 30; i++) require('node:test')(`t${i}`, () => assert.fail());";
  const report = await hunt(['--seeds', '0..0'], script(code));
  assert.deepEqual([report.alwaysFailing.length, report.otherRuns < 15], [30, true], explain(report));
});

test('failures that there is no time to replay are undecided', async (context) => {
  const code = `fs.appendFileSync('runs', '.');
    if (fs.statSync('runs').size === 2) child_process.execSync('sleep 2');
    const { setTimeout: sleep } = require('timers/promises');
    const race = () => Promise.race([fs.promises.stat('.'), sleep(90)]).then(assert);
    for (let i = 0; i < 100; i++) require('node:test')('t' + i, race);`;
  const report = await hunt(['--max-time', '2000'], script(code), { cwd: folderWith(context, {}) });
  if (report.runs === 1) return context.skip('the first run took all the time');
  assert.match(report.undecided[0].cause, /longer --max-time/);
});

test('Ctrl-C leaves no process and no file', async (context) => {
  const [cwd, TMPDIR] = [folderWith(context, {}), folderWith(context, {})];
  const code = `const { pid } = child_process.spawn('sleep', ['600'], { detached: true });
    fs.writeFileSync('new', pid + ' ' + process.pid);
    fs.renameSync('new', 'pids');`;
  const { child, ended } = start(['--', ...script(code)], { cwd, env: { TMPDIR } });
  while (!existsSync(join(cwd, 'pids')) && child.exitCode === null) await sleep(10);
  child.kill('SIGINT');
  assert.equal((await ended).status, 3);
  for (const pid of readFileSync(join(cwd, 'pids'), 'utf8').split(' ')) assert.ok(!existsSync(`/proc/${pid}`));
  assert.deepEqual(readdirSync(TMPDIR), []);
});

for (const [problem, words, message] of [
  ['no command', [], /needs a command after --/],
  ['a command with no --', ['npm', 'test'], /put -- before the command/],
  ['no such program', ['--', 'no-such-program'], /found no program "no-such-program"/],
  ['no Node', ['--', 'true'], /ran no script or test that hunt could control/],
  ['a Node without the library', ['--', 'env', '-u', 'LD_PRELOAD', ...script('0')], /could not be preloaded/],
  ['a Node outside the run', ['--', 'env', '-i', ...script('0')], /ran no script or test/],
  ['half a plan', ['--plan', 'p1-1-3-55eec91.a1_30000', '--', ...script('0')], /is not a plan/],
]) {
  test(`${problem} is refused`, async () => {
    const { status, out, error } = await start(words).ended;
    assert.deepEqual([status, out], [2, '']);
    assert.match(error, message);
  });
}

for (const other of process.argv.slice(2)) {
  const major = parseInt(execFileSync(other, ['-p', 'process.versions.node']));
  test(`Node ${major} is ${major < 18 ? 'refused' : 'controlled'}`, async (context) => {
    const cwd = folderWith(context, {});
    const names = ['file-times', 'long-sleep', 'own-server', 'worker-clock'];
    const programs = names.map((name) => join(here, 'steady', `${name}.js`));
    writeFileSync(join(cwd, 'all.sh'), 'for program in "$@"; do "$NODE" "$program" || exit; done');
    const report = await hunt(['--seeds', '0..0'], ['sh', 'all.sh', ...programs], { cwd, env: { NODE: other } });
    if (major < 18) assert.deepEqual([report.status, /needs Node 18/.test(report.error)], [2, true]);
    else assert.equal(report.outcome, 'passed', explain(report));
  });
}

test('reproduce forces an order of I/O, and gives a plan that repeats it', async (context) => {
  const cwd = folderWith(context, {
    'a.js': `const fs = require('fs');
      for (const name of 'abc') fs.stat(__filename, () => console.log(name));
      setTimeout(() => console.log('timer'), 30);`,
  });
  const run = (...words) => JSON.parse(execFileSync(process.env.TICKWISE, [...words, '--format', 'json'], { cwd }));
  const { orders } = run('explore', 'a.js', '--host', `node@${parseInt(process.versions.node)}`);
  const { schedule } = orders.find(({ output }) => `${output}` === 'timer,c,b,a');
  const { output, plan } = run('reproduce', 'a.js', '--schedule', schedule, '--runtime', node, '--attempts', '20');
  assert.deepEqual(output, ['timer', 'c', 'b', 'a']);
  assert.equal((await hunt(['--plan', plan], [node, 'a.js'], { cwd })).error, 'timer\nc\nb\na\n');
});

test('a plan replays under a debugger, where time stands still', { skip: !globalThis.WebSocket }, async () => {
  const code = `let done; fs.stat('.', () => (done = true));
    debugger; setTimeout(() => process.exit(done ? 0 : 7), 70);`;
  const command = [node, '--inspect-port=127.0.0.1:0', '-e', code];
  const [{ plan }] = (await hunt(['--slack', '70.1', '--seeds', '1..24'], command)).failures;
  const child = spawn(process.env.TICKWISE, ['hunt', '--plan', plan, '--inspect', '--', ...command], { cwd: here });
  let pauses = 0;
  createInterface(child.stderr).on('line', (line) => {
    const url = /^Debugger listening on (\S+)/.exec(line)?.[1];
    if (url === undefined) return;
    const socket = new WebSocket(url);
    const send = (method) => socket.send(JSON.stringify({ id: 1, method }));
    socket.onopen = () => ['Debugger.enable', 'Runtime.runIfWaitingForDebugger'].forEach(send);
    socket.onmessage = async ({ data }) => {
      if (JSON.parse(data).method !== 'Debugger.paused') return;
      await sleep(100);
      if (++pauses === 2) socket.close();
      else send('Debugger.resume');
    };
  });
  const [out] = await Promise.all([text(child.stdout), once(child, 'close')]);
  assert.deepEqual([pauses, child.exitCode, /ended with status 7/.test(out)], [2, 1, true]);
});
