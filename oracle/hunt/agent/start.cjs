// Decides what this thread is. A script goes on a clock at once, and a runner's thread once its tests begin.
'use strict';

const { realpathSync } = require('fs');
const { Module } = require('module');
const { basename } = require('path');
const { getEnvironmentData, isMainThread, setEnvironmentData } = require('worker_threads');
const { watchAva } = require('./ava.cjs');
const { watchJasmineReporter, watchJest } = require('./jest.cjs');
const { watchMocha } = require('./mocha.cjs');
const { watchNodeTest } = require('./node_test.cjs');
const { native } = require('./run.cjs');
const { enterChild, enterScript, noteRunner, reportCrashes, spareStartUp } = require('./scopes.cjs');
const { fromRoot } = require('./sites.cjs');
const { watchTape } = require('./tape.cjs');
const { watchVitest } = require('./vitest.cjs');

/** Packages that start tests in other processes, or run beside them in a package's scripts. They keep real time. */
const tools = new Set(
  `npm npx yarn pnpm corepack cross-env npm-run-all npm-run-all2 concurrently turbo nx lerna tsx c8 nyc borp
   jest jest-cli jest-worker react-scripts vitest tinypool ava
   typescript tsd eslint xo standard prettier rimraf rollup webpack webpack-cli esbuild`.split(/\s+/),
);

/** Runners whose tests come onto a clock only if their adapter finds them. @type {Record<string, string>} */
const runners = { ava: 'AVA', jest: 'Jest', 'jest-cli': 'Jest', vitest: 'Vitest' };

/** Under this, a Worker learns its process's main file. */
const mainFileKey = 'tickwise main file';

function mainFile() {
  const [, main] = process.argv;
  if (main === undefined || process.execArgv.some((word) => /^(-[ep]+|--eval|--print)(=|$)/.test(word))) return '';
  try {
    return realpathSync(main);
  } catch {
    return main; // Node has yet to add its extension.
  }
}

/** @param {string} file */
function packageOf(file) {
  const installed = /.*\/node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(file);
  return installed?.[1] ?? /^(yarn|pnpm)(-[\d.]+)?\.c?js$/.exec(basename(file))?.[1];
}

/** Shows each runner's adapter the CommonJS modules of its package as they load. */
function watchModules() {
  const prototype = /** @type {{load(file: string): void}} */ (/** @type {unknown} */ (Module.prototype));
  const { load } = prototype;
  /** @this {NodeJS.Module} */
  prototype.load = function (file) {
    load.call(this, file);
    if (/\/(jest-circus\/(build\/)?runner|jest-jasmine2\/build\/index)\.js$/.test(file)) watchJest(this);
    if (file.endsWith('/jest-jasmine2/build/reporter.js')) watchJasmineReporter(this.exports.default.prototype);
    if (/\/mocha\/lib\/mocha\.c?js$/.test(file)) watchMocha();
    if (/\/tape\/lib\/test\.js$/.test(file)) watchTape(this.exports);
  };
}

function start() {
  // `node --test` gives its children the options from NODE_OPTIONS once more, as arguments.
  if (native.countLoad() > 1) return;
  for (const name of process.env.TICKWISE_HUNT_RESTORED?.split(' ') ?? []) delete process.env[name];
  delete process.env.TICKWISE_HUNT_RESTORED;

  const isChild = native.inheritedScope() !== 0;
  if (isChild) enterChild();
  // The tests that a test runs are not the suite's.
  if (native.isInSuite()) return;

  if (isMainThread) setEnvironmentData(mainFileKey, mainFile());
  const main = String(getEnvironmentData(mainFileKey));
  const name = packageOf(main) ?? '';
  const startsFiles = process.execArgv.includes('--test') && !process.env.NODE_TEST_CONTEXT &&
    !process.execArgv.some((word, index, words) => /test-isolation[= ]none/.test(`${word} ${words[index + 1]}`));
  if (startsFiles || tools.has(name)) spareStartUp();
  if (Object.hasOwn(runners, name)) noteRunner(runners[name], false);
  if (name === 'ava') return watchAva();
  if (name === 'vitest' || name === 'tinypool') return watchVitest(isMainThread && !process.send);
  if (startsFiles) return;
  watchModules();
  if (name === 'mocha') watchMocha();
  if (tools.has(name) || (!isMainThread && !isChild)) return;
  if (!isChild) enterScript(fromRoot(main));
  if (isMainThread) reportCrashes();
  watchNodeTest(main);
}

module.exports = { start };
