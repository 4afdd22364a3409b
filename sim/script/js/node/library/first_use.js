// Node compiles its own modules when they are first used, which takes long enough to settle a race with a short timer.
'use strict';

/** The usual milliseconds of a module itself, before Node 22 and since. A MessageEvent loads all of undici. */
const loadingTimes = {
  MessageChannel: [1.5, 5],
  MessageEvent: [0.5, 35],
  assert: [0.5, 2],
  crypto: [2, 5],
  dns: [0.5, 1],
  'fs/promises': [1, 4],
  http: [2, 6],
  net: [1, 3],
  readline: [0.3, 1],
  stream: [0.5, 4],
  test: [5, 15],
  zlib: [0.5, 2],
};

/**
 * The same for the private modules and the native state behind each, and then what else it loads. These cost nothing
 * while the program is starting up.
 * @type {Record<string, [number, number, ...string[]]>}
 */
const furtherTimes = {
  assert: [1.5, 0.5, 'net'], // It asks standard error whether it has colours.
  'assert/strict': [0, 0, 'assert'],
  child_process: [3.5, 4, 'net'],
  crypto: [5, 6, 'stream'],
  dns: [1.5, 1.5],
  'dns/promises': [0, 0, 'dns'],
  'fs/promises': [4, 2.5],
  http: [4.5, 1.5, 'net'],
  https: [6, 20, 'http', 'crypto'],
  net: [3, 1, 'stream'],
  perf_hooks: [3, 3],
  readline: [3, 3.5],
  'readline/promises': [0, 0, 'readline'],
  stream: [8, 4],
  'stream/consumers': [0, 0, 'stream'],
  'stream/promises': [0, 0, 'stream'],
  test: [14, 8, 'assert'],
  tty: [1, 1, 'net'],
  v8: [1.5, 2, 'stream'],
  worker_threads: [2.5, 3, 'stream'],
  zlib: [2, 1.5, 'stream'],

  'a failed assertion': [1, 1.5],
  'the code of a failed assertion': [14, 10], // Node parses the call for its message.
  'an HTTP request': [4, 4],
  'parsing an HTTP REQUEST': [4, 4],
  'parsing an HTTP RESPONSE': [2, 2],
  'random values': [0, 0, 'crypto'], // The global `crypto` loads most of the module.
  listening: [2.5, 2.5],
};

/** Node 10 has loaded these before the program starts. Later versions load them to print. */
const ofStandardStreams = ['net', 'stream'];

/** What the library's own lazy loads count as. */
const aliases = {
  __proto__: null,
  'internal/assert/assertion_error': 'a failed assertion',
  'internal/crypto/webcrypto': 'random values',
  'internal/deps/acorn/acorn/dist/acorn': 'the code of a failed assertion',
  'internal/deps/undici/undici': 'MessageEvent',
  'internal/fs/promises': 'fs/promises',
  'internal/fs/streams': 'stream',
  'internal/worker/io': 'MessageChannel',
};

const { fillIn, isTracked } = require('../../shared/tracker');

const work = binding('work');

/** Whether the program has asked for each, and whether anything has loaded it. Their order is no part of the state. */
const uses = new Map(
  Object.keys({ ...loadingTimes, ...furtherTimes }).map((name) => [name, { isAsked: false, isLoaded: false }]),
);

/** @type {(table: Record<string, any[]>, name: string) => number} */
const timeIn = (table, name) => table[name]?.[host.major < 22 ? 0 : 1] ?? 0;

/** A loop without time wants the most that any order can cost. */
const hasPrinted = () => !isTracked && binding('system').hasPrinted();

/**
 * Marks something as loaded, with all that it loads, and gives the milliseconds that this takes.
 * @param {string} name
 * @returns {number}
 */
function load(name) {
  const use = uses.get(name);
  if (!use || use.isLoaded) return 0;
  use.isLoaded = true;
  if (ofStandardStreams.includes(name) && (host.major < 12 || hasPrinted())) return 0;
  const [, , ...others] = furtherTimes[name] ?? [];
  return others.reduce((sum, other) => sum + load(other), timeIn(loadingTimes, name) + timeIn(furtherTimes, name));
}

let isBeforeStart = false;

/** @type {<Result>(action: () => Result) => Result} What it loads has been loaded when the program starts. */
function beforeStart(action) {
  isBeforeStart = true;
  try {
    return action();
  } finally {
    isBeforeStart = false;
  }
}

/** @param {string} id */
function chargeFirstUse(id) {
  const name = aliases[id] ?? id;
  if (isBeforeStart) return void load(name);
  const use = uses.get(name);
  if (!use || use.isAsked) return;
  const wholeMs = fillIn(() => ((use.isAsked = true), load(name)));
  const usualMs = work.isUnderWay() ? wholeMs : timeIn(loadingTimes, name);
  work.block(usualMs / 8, usualMs, usualMs * 2);
}

module.exports = { beforeStart, chargeFirstUse, markLoaded: load };
