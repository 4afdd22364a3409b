// Usage: node compare.mjs NATIVE_PROBE WASM_PROBE
//
// Holds the WebAssembly build of probe.cpp against the native one, byte for byte.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import test from 'node:test';
import { fileURLToPath } from 'node:url';

const [nativeProbe, wasmProbe] = process.argv.slice(2);
const starter = fileURLToPath(new URL('start.mjs', import.meta.url));

/** @typedef {{ host?: string, name?: string, text: string }} Program */

/**
 * @param {string[]} command
 * @param {Program} program
 */
function probe([file, ...words], { host = 'node', name = 'main.js', text }) {
  return execFileSync(file, [...words, host, name, text], { encoding: 'utf8', timeout: 120_000 });
}

const inWasm = [process.execPath, starter, wasmProbe];

/** @param {string} name */
const puzzle = (name) => ({ name, text: readFileSync(new URL(`../../scenarios/${name}`, import.meta.url), 'utf8') });

/** @type {(Program & { rule: string, shows: RegExp })[]} */
const alike = [
  { rule: 'a scenario', ...puzzle('timeout-vs-immediate.json'), shows: /^search: 2 orders, \d+ runs, complete/ },
  { rule: 'a puzzle on Node', ...puzzle('io-finishes-in-any-order.js'), shows: /^search: [2-9] orders.* complete/ },
  {
    rule: 'a puzzle in a browser',
    host: 'chromium',
    ...puzzle('message-does-not-beat-timeout.js'),
    shows: /^search: \d orders.* complete/,
  },
  {
    // By their histories alone, the 5,040 orders of the silent callbacks would take a run each.
    rule: 'a search merges states by their heaps, and keeps apart those that differ',
    // A look at what is waiting keeps the search without time out of it.
    text: `let last, left = 7; process.getActiveResourcesInfo();
      for (let i = 0; i < 7; i++) require('fs').stat('.', () => { last = [i % 2 + 0.5]; --left || report(); });
      function report() { setTimeout(() => console.log(last[0]), 500); }`,
    shows: /^search: 2 orders, [1-3]?\d{3} runs, complete/,
  },
  {
    rule: 'deep recursion is a RangeError, at about the depth of V8',
    text: `const ends = (action) => { try { action(); } catch (error) { console.log(error.name); } };
      let depth = 0;
      ends(function plain() { depth++; plain(); });
      ends(function throughBuiltIn() { [0].map(throughBuiltIn); });
      ends(() => eval('1+('.repeat(1e6)));
      console.log(depth);`,
    shows: /(\| RangeError\s+){3}\| 1[12]\d{3}\n/,
  },
  {
    rule: "an exception ends a run from under the engine's frames, and the next run starts afresh",
    text: `// tickwise: slack 2.5ms
      setImmediate(() => console.log('immediate'));
      setTimeout(() => { try { [0].map(() => process.exit(3)); } finally { console.log('finally'); } });`,
    shows: /^search: 2 orders(?![^]*finally)[^]*ends by exit with 3/,
  },
  {
    rule: 'so does an API that is not modelled',
    text: "try { [0].map(() => require('child_process').execSync('true')); } catch { console.log('caught'); }",
    shows: /^refused: main.js:1:\d+: child_process.execSync is not modelled/,
  },
  {
    rule: 'the language is whole, and its numbers are as wide',
    text: `const cell = new Int32Array(new SharedArrayBuffer(4));
      console.log(Atomics.add(cell, 0, 2) + cell[0], 2n ** 70n, 2 ** 53, new Date(2 ** 42).toISOString());`,
    shows: /\| 2 1180591620717411303424n 9007199254740992 2109-05-15T07:35:11.104Z/,
  },
  {
    rule: 'hashes come from the same Nettle',
    text: "console.log(require('crypto').createHash('sha1').update('abc').digest('hex'))",
    shows: /\| a9993e364706816aba3e25717850c26c9cd0d89d/,
  },
  {
    rule: 'pages come from the same Gumbo',
    host: 'chromium',
    name: 'main.html',
    text: "<p>a&amp;b<script>console.log(document.querySelector('p').firstChild.data)</script>",
    shows: /\| a&b/,
  },
];

for (const { rule, shows, ...program } of alike) {
  test(rule, () => {
    const native = probe([nativeProbe], program);
    assert.match(native, shows);
    assert.doesNotMatch(native, /replays otherwise/);
    assert.equal(probe(inWasm, program), native);
  });
}
