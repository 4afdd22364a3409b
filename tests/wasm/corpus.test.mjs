// Usage: node corpus.test.mjs NATIVE_PROBE WASM_PROBE
//
// Holds the two builds against each other on every recorded program and every puzzle of the catalogue.

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import test from 'node:test';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const [nativeProbe, wasmProbe] = process.argv.slice(2).map((file) => path.resolve(file));
const builds = [[nativeProbe], [process.execPath, fileURLToPath(new URL('start.mjs', import.meta.url)), wasmProbe]];
process.chdir(fileURLToPath(new URL('../..', import.meta.url)));

/** The programs of a folder, by the host for those that name none. */
function programsIn(folder) {
  const programs = { node: [], chromium: [] };
  for (const name of readdirSync(folder).sort()) {
    const file = `${folder}/${name}`;
    if (folder === 'scenarios' && /\.(m?js|json|html)$/.test(name)) programs.node.push(file);
    if (!name.endsWith('.observed.json')) continue;
    const { program, observed } = JSON.parse(readFileSync(file, 'utf8'));
    const host = Object.keys(observed).some((recorded) => recorded.startsWith('node')) ? 'node' : 'chromium';
    if (existsSync(`${folder}/${program}`)) programs[host].push(`${folder}/${program}`);
  }
  return Object.entries(programs).filter(([, files]) => files.length > 0);
}

/** What each build prints for each file. */
function findings(host, files) {
  return Promise.all(builds.map(async ([command, ...words]) => {
    const { stdout } = await promisify(execFile)(command, [...words, host, '--files', ...files], { maxBuffer: 1e9 });
    // An incomplete search samples runs for a span of real time.
    return stdout.replace(/\d+ runs, incomplete$/gm, 'incomplete').split(/^== /m).slice(1);
  }));
}

const isCutShort = (text) => text.endsWith('search: out of time\n');
const withoutSchedules = (text) => text.replace(/^schedule .*| in \d+ us$/gm, '');
const seedsOf = (text) => text.split(/^search: /m)[0];

const recorded = ['browser', 'browser-apis', 'browser-dom', 'node'].map((name) => `recorded/${name}`);
const data = [...recorded, 'language', 'library', 'library/usual', 'puzzles', 'timing'];
const all = { programs: 0, otherSchedules: 0 };
for (const folder of ['scenarios', ...data.map((name) => `tests/data/${name}`)]) {
  test(folder, async (context) => {
    const counts = { programs: 0, refused: 0, 'searches cut short': 0, 'other schedules': 0 };
    for (const [host, files] of programsIn(folder)) {
      const [native, wasm] = await findings(host, files);
      assert.equal(wasm.length, files.length);
      for (const [index, file] of files.entries()) {
        let pair = [native[index], wasm[index]];
        const cutShort = pair.some(isCutShort);
        // Shrinking a schedule has a small budget of real time, which a busy machine can use up.
        if (!cutShort && pair[0] !== pair[1]) pair = (await findings(host, [file])).flat();
        if (pair.some(isCutShort)) pair = pair.map(seedsOf);
        counts['other schedules'] += pair[0] !== pair[1];
        pair = pair.map(withoutSchedules);
        if (pair[0] !== pair[1]) await context.test(file, () => assert.equal(pair[1], pair[0]));
        counts.programs++;
        counts.refused += /^refused: /m.test(pair[0]);
        counts['searches cut short'] += cutShort;
      }
    }
    context.diagnostic(JSON.stringify(counts));
    assert.ok(counts.refused < counts.programs / 2);
    all.programs += counts.programs;
    all.otherSchedules += counts['other schedules'];
  });
}

// Most of those are programs that compute for long, and so use up the time for shrinking.
test('nearly all schedules are the same', () => assert.ok(all.otherSchedules <= all.programs / 20));
