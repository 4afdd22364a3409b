// Usage: node program.test.mjs NATIVE_PROGRAM
//
// Holds the npm package's WebAssembly program against the native one, by their output and by the files that they leave.

import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import os from 'node:os';
import path from 'node:path';
import test from 'node:test';
import { fileURLToPath } from 'node:url';

const inRepository = (name) => fileURLToPath(new URL(`../../${name}`, import.meta.url));
const native = [path.resolve(process.argv[2])];
const wasm = [process.execPath, inRepository('packaging/npm/tickwise.cjs')];
const env = { ...process.env, TICKWISE_WASM: '1', GITHUB_ACTIONS: '' };

const race = "setTimeout(() => console.log('timeout'));\nsetImmediate(() => console.log('imm\u00e9diate'));\n";

/** Runs shell lines in a new folder, where `tickwise` is that build. */
function session(build, lines) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'tickwise-'));
  try {
    fs.writeFileSync(path.join(folder, 'race.js'), race);
    const script = `exec 2>&1; program=("$@"); tickwise() { "\${program[@]}" "$@"; echo "[$?]"; }\n${lines}
      find . -type f -print0 | sort -z | xargs -0 sha256sum`;
    const options = { cwd: folder, env: { ...env, SCENARIOS: inRepository('scenarios') }, encoding: 'utf8', input: '' };
    return spawnSync('bash', ['-c', script, 'bash', ...build], options).stdout;
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

const alike = [
  ['explore, with its seeds and schedules', 'tickwise explore race.js', /--seed 1 or --schedule s1/],
  ['a trace of standard input', 'tickwise run - --trace --seed 1 <race.js', /immédiate/],
  ['a verdict', 'tickwise check race.js --answer "timeout immédiate" --slack 2.5ms --max-heap 4096', /\[1\]/],
  ['two hosts', 'tickwise compare "$SCENARIOS/timeout-vs-immediate.json" --hosts node@10,node --format json', /\[0\]/],
  ['an explanation', 'tickwise explain race.js', /\[0\]/],
  ['a page', 'tickwise report race.js -o page.html', / \.\/page\.html/],
  ['the lesson of the catalogue', 'tickwise list', /\[0\]/],
  ['a generated puzzle and its quiz', 'tickwise generate --seed 5; echo timeout | tickwise quiz race.js', /\[0\]/],
  ['an export', 'tickwise export "$SCENARIOS/timeout-vs-immediate.json" -o out.js', / \.\/out\.js/],
  [
    "the catalogue's goldens",
    'cp -R "$SCENARIOS" s; rm s/*.golden s/*.md; tickwise test s --update --max-search-time 600000 | tail -n 2',
    /\d{3} tests: .*updated.*\n\[0\]/,
  ],
  [
    'a workflow from a subfolder, an orphan, and JUnit',
    `mkdir .git app; cd app; tickwise init; rm orders/example.js; cp ../race.js orders; chmod 600 orders/*
     tickwise test orders --update; echo 'console.log(1)' >orders/race.js
     GITHUB_WORKSPACE=$OLDPWD tickwise test orders --annotate --junit out/report.xml; cd ..`,
    /file=app\/orders\/race\.js/,
  ],
  [
    'links, and the files that a program may read',
    `mkdir p; echo 'const fs = require("fs"); console.log(fs.readdirSync(__dirname)); require("./out.js")' >p/a.js
     ln -s ../race.js p/out.js; ln -s p q; tickwise run q/a.js`,
    /^(?![^]*timeout)[^]*out\.js/,
  ],
  ['a missing file, and a folder', 'mkdir d.js; tickwise run no.js; tickwise run d.js', /\[2\]\n.*\n\[2\]/],
  ['a closed pipe', `echo 'for (let i = 0; i < 1e5; i++) console.log(i)' >a.js; tickwise run a.js | head -n 1`, /^0\n/],
  [
    'a command that starts again in a worker prints and reads only once',
    `echo 'console.log("once"); (function f() { f(); })()' >a.js; tickwise run a.js
     echo 'console.log("once"); let n = 0; for (let i = 0; i < 2e7; i++) n ^= i * i' >b.js; tickwise run b.js
     tickwise run <(cat a.js) --as js 2>/dev/null`,
    /once[^]*RangeError[^]*once\n\[0\]\nonce/,
  ],
  ['deep recursion', "echo '(function f() { f(); })()' | tickwise run -", /RangeError/],
];

for (const [rule, lines, shows] of alike) {
  test(rule, () => {
    const expected = session(native, lines);
    assert.match(expected, shows);
    assert.equal(session(wasm, lines), expected);
  });
}

test('the commands that drive a real runtime say what they need', () => {
  const output = session(wasm, 'tickwise conform race.js; tickwise reproduce race.js; tickwise hunt -- node race.js');
  assert.equal(output.match(/native program.*\n.*Linux.*\n\[2\]/g)?.length, 3);
});

test('Ctrl-C ends a wait for input', async () => {
  const child = spawn(wasm[0], [wasm[1], 'quiz', inRepository('scenarios/odd-delays.js')], { env });
  await once(child.stdout, 'data');
  child.kill('SIGINT');
  const [status, signal] = await once(child, 'exit');
  assert.ok(signal === 'SIGINT' || status === 130);
});

test("Windows' paths, as the program sees them and back", () => {
  const { windowsPaths } = createRequire(import.meta.url)('../../packaging/npm/wasm/paths.cjs');
  for (const [host, program] of [['C:\\a\\b.js', '/C:/a/b.js'], ['\\\\server\\share\\a', '/UNC:/server/share/a']]) {
    assert.equal(windowsPaths.toProgram(host), program);
    assert.equal(windowsPaths.toHost(program), host);
  }
  assert.equal(windowsPaths.toProgram('\\\\?\\d:\\a'), '/D:/a');
  assert.equal(windowsPaths.toHost('/C:/here/D:/a'), 'D:\\a');
  assert.equal(windowsPaths.toHost('/C:'), 'C:\\');
  assert.deepEqual(['/C:/here/d:', '/D:', '/D:/a'].map(windowsPaths.linkOf), ['/D:', null, undefined]);
});
