// The JavaScript API. Each function is one call of the compiled program, which has all of the logic.
'use strict';

const { AssertionError } = require('node:assert');
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { fileURLToPath } = require('node:url');
const { nativeProgram, prefersNative, programEnvironment } = require('./program.cjs');

/** @import { Claim, Program } from './index.d.cts' */

const passed = 0;
const badInput = 2;

class TickwiseError extends Error {
  name = 'TickwiseError';
}

/**
 * Turns `{ maxCallbacks: 5, trace: true }` into `--max-callbacks 5 --trace`.
 * @param {object} options
 */
function toArguments(options) {
  return Object.entries(options).flatMap(([key, value]) => {
    if (value === undefined || value === false) return [];
    const name = `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
    if (value === true) return [name];
    if (key === 'env') {
      const variables = Object.entries(value).filter(([, text]) => text !== undefined);
      return variables.map(([variable, text]) => `${name}=${variable}=${text}`);
    }
    return key === 'before' ? [name, ...value] : [value].flat().flatMap((item) => [name, String(item)]);
  });
}

/**
 * @param {string[]} words
 * @param {string} input
 */
function runProgram(words, input) {
  const env = programEnvironment();
  const options = { input, encoding: /** @type {const} */ ('utf8'), env, maxBuffer: Infinity, windowsHide: true };
  const native = prefersNative() ? spawnSync(nativeProgram, words, options) : undefined;
  if (native?.pid) return native;
  return spawnSync(process.execPath, [path.join(__dirname, 'tickwise.cjs'), ...words], options);
}

/**
 * @param {string} command
 * @param {Program} program
 * @param {{ args?: readonly string[] }} options
 */
function invoke(command, program, { args = [], ...options }) {
  const inline = typeof program === 'object' && 'code' in program;
  const file = inline ? '-' : typeof program === 'string' ? program : fileURLToPath(program);
  const words = [command, ...toArguments({ as: inline ? program.as : undefined, ...options }), '--', file];
  if (args.length > 0) words.push('--', ...args);
  const { error, status, signal, stdout, stderr } = runProgram(words, inline ? program.code : '');
  if (status === badInput) throw new TickwiseError(stderr.trimEnd());
  if (error) throw error;
  if (stdout === '') throw new TickwiseError(stderr.trimEnd() || `tickwise was ended by ${signal}`);
  return { status, stdout };
}

/**
 * @param {Program} program
 * @param {Claim} claim
 * @param {object} options
 */
function invokeCheck(program, claim, options) {
  if (typeof claim === 'string') return invoke('check', program, { ...options, answer: claim });
  if (!Array.isArray(claim)) return invoke('check', program, { ...options, ...claim });
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'tickwise-'));
  try {
    const expect = path.join(folder, 'claim');
    fs.writeFileSync(expect, claim.map((line) => `${line}\n`).join(''));
    return invoke('check', program, { ...options, expect });
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

/**
 * @param {{ status: number | null, stdout: string }} answer
 * @param {Function} assertion
 */
function requirePassed({ status, stdout }, assertion) {
  if (status !== passed) throw new AssertionError({ message: stdout.trimEnd(), stackStartFn: assertion });
}

const runningNode = { defaultHost: `node@${process.versions.node.split('.')[0]}` };

/** @type {typeof import('./index.d.cts').run} */
function run(program, options = {}) {
  return JSON.parse(invoke('run', program, { ...options, format: 'json' }).stdout);
}

/** @type {typeof import('./index.d.cts').explore} */
function explore(program, options = {}) {
  return JSON.parse(invoke('explore', program, { ...options, format: 'json' }).stdout);
}

/** @type {typeof import('./index.d.cts').check} */
function check(program, claim = {}, options = {}) {
  return JSON.parse(invokeCheck(program, claim, { ...options, format: 'json' }).stdout);
}

/** @type {typeof import('./index.d.cts').assertAlwaysPrints} */
function assertAlwaysPrints(program, expected, options = {}) {
  requirePassed(invokeCheck(program, expected, { ...runningNode, ...options }), assertAlwaysPrints);
}

/** @type {typeof import('./index.d.cts').assertAlwaysPasses} */
function assertAlwaysPasses(program, options = {}) {
  requirePassed(invoke('check', program, { ...runningNode, ...options }), assertAlwaysPasses);
}

/** @type {typeof import('./index.d.cts').assertNoRaces} */
function assertNoRaces(program, options = {}) {
  requirePassed(invoke('explore', program, { ...runningNode, ...options, denyRaces: true }), assertNoRaces);
}

module.exports = { TickwiseError, assertAlwaysPasses, assertAlwaysPrints, assertNoRaces, check, explore, run };
