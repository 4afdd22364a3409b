import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { createRequire } from 'node:module';
import test from 'node:test';
import { TickwiseError, assertAlwaysPasses, assertAlwaysPrints, assertNoRaces, check, explore, run } from 'tickwise';

const race = 'orders/race.js';
const timers = { code: 'setTimeout(() => console.log("slow"), 50); setTimeout(() => console.log("fast"), 1)' };

test('the functions give the JSON of their commands', () => {
  assert.deepEqual(run(race).output, ['immediate', 'timeout']);
  const { orders } = explore(new URL(race, import.meta.url), { host: 'node@22' });
  assert.equal(orders.length, 2);
  for (const { schedule, output } of orders) assert.deepEqual(run(race, { schedule }).output, output);
  assert.equal(check(race, ['timeout', 'immediate']).verdict, 'sometimes');
  assert.equal(check(timers, 'slow fast').verdict, 'never');
  assert.equal(check(timers, { before: ['fast', 'slow'] }).verdict, 'always');
});

test('require gives the same functions', () => {
  assert.equal(createRequire(import.meta.url)('tickwise').run, run);
});

test('lines and answers that look like options stay text', () => {
  const dashes = { code: 'console.log("--help"); console.log("-x")' };
  assert.equal(check(dashes, '--help -x').verdict, 'always');
  assert.equal(check(dashes, { before: ['--help', '-x'] }).verdict, 'always');
});

test('an assertion fails with the report, for the running Node', () => {
  assertAlwaysPrints(timers, ['fast', 'slow']);
  const major = Number(process.versions.node.split('.')[0]);
  const message = new RegExp(`^sometimes: on node@${Math.min(major + (major % 2), 26)}`);
  assert.throws(() => assertAlwaysPrints(race, ['timeout', 'immediate']), { name: 'AssertionError', message });
});

test('a program that one pause breaks passes only within bounds that are given', () => {
  const tight = { code: 'const t = setTimeout(() => process.exit(1), 60); setTimeout(() => clearTimeout(t), 10)' };
  assert.throws(() => assertAlwaysPasses(tight), /after one pause of \d+ ms/);
  assertAlwaysPasses(tight, { slack: 5 });
});

test('env sets the variables, and a verdict names those that are unset', () => {
  const program = { code: 'console.log(process.env.A, process.env.B)' };
  assert.deepEqual(run(program, { env: { A: '-x=1', B: undefined } }).output, ['-x=1 undefined']);
  assert.deepEqual(check(program, {}, { env: { A: '' } }).unsetVariables, ['B']);
});

test('a program that fails in only one order does not always pass', () => {
  assertAlwaysPasses(race);
  const flaky = { code: 'let done; setImmediate(() => (done = true)); setTimeout(() => process.exit(done ? 0 : 1))' };
  assert.throws(() => assertAlwaysPasses(flaky), /another does not/);
});

test('races are denied at any slack, unless one is given', () => {
  assertNoRaces(timers, { slack: 5 });
  assert.throws(() => assertNoRaces(timers), /2 orders/);
});

test('bad input is a TickwiseError', () => {
  assert.throws(() => run('missing.js'), TickwiseError);
});

test('TypeScript keeps its lines, its directives and its imports', () => {
  const { host, output, errors } = run('typed/main.ts');
  assert.equal(host, 'node@22');
  assert.deepEqual(output, ['later 1']);
  assert.equal(errors?.[0].site?.line, 13);
  assert.throws(() => run({ code: '\nlet x: = 1', as: 'ts' }), /<stdin>:2:8: /);
});

test('TypeScript keeps its module kind', () => {
  const code = 'process.nextTick((): void => console.log("tick")); queueMicrotask(() => console.log("microtask"))';
  assert.deepEqual(run({ code, as: 'cts' }).output, ['tick', 'microtask']);
  assert.deepEqual(run({ code, as: 'mts' }).output, ['microtask', 'tick']);
});

test('TypeScript has the order of what tsc writes for it, or is refused', () => {
  const real = execSync('npx --no-install tsc --project emitted && node out/main.js', { encoding: 'utf8' });
  assertAlwaysPrints('emitted/main.ts', real.trimEnd().split('\n'));
  assert.throws(() => run('emitted/iterates.ts'), /set a target of ES2018/);
  assert.throws(() => run('emitted/late.ts'), /an import follows other code/);
});
