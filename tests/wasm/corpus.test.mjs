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
    return stdout.split(/^== /m).slice(1);
  }));
}

const recorded = ['browser', 'browser-apis', 'browser-dom', 'node'].map((name) => `recorded/${name}`);
const data = [...recorded, 'language', 'library', 'library/usual', 'puzzles', 'timing'];
for (const folder of ['scenarios', ...data.map((name) => `tests/data/${name}`)]) {
  test(folder, async (context) => {
    const counts = { programs: 0, refused: 0, incomplete: 0 };
    for (const [host, files] of programsIn(folder)) {
      const [native, wasm] = await findings(host, files);
      assert.equal(wasm.length, files.length);
      for (const [index, file] of files.entries()) {
        if (native[index] !== wasm[index]) await context.test(file, () => assert.equal(wasm[index], native[index]));
        counts.programs++;
        counts.refused += /^refused: /m.test(native[index]);
        counts.incomplete += /^search: .* incomplete$/m.test(native[index]);
      }
    }
    context.diagnostic(JSON.stringify(counts));
    assert.ok(counts.refused < counts.programs / 2);
  });
}
