'use strict';

const { wordsOf } = require('../../shared/words');

const modules = binding('modules');

/** Node's modules, each with the first version that has it. A name in `prefixed` needs its "node:". */
const listing = `assert assert/strict@15 async_hooks buffer child_process cluster console constants crypto dgram
  diagnostics_channel@15 dns dns/promises@15 domain events fs fs/promises@14 http http2 https inspector module net os
  path path/posix@15 path/win32@15 perf_hooks process punycode querystring readline readline/promises@17 repl sqlite@22
  stream stream/consumers@16 stream/promises@15 stream/web@16 string_decoder test@18 test/reporters@18 timers
  timers/promises@15 tls trace_events tty url util util/types@15 v8 vm wasi@14 worker_threads@12 zlib`;
const prefixed = ['sqlite', 'test', 'test/reporters'];
/** These take no async ids but through timers, ticks, promises and the pool. */
const counted = 'assert async_hooks buffer console events fs os path process timers url util'.split(' ');

const names = wordsOf(listing)
  .map((word) => word.split('@'))
  .filter(([, since = 0]) => Number(since) <= host.major)
  .map(([name]) => name);

/**
 * The name, without its prefix, of the module of Node's that a specifier means.
 * @param {string} specifier
 */
function builtinNameOf(specifier) {
  const hasPrefix = specifier.startsWith('node:');
  const name = hasPrefix ? specifier.slice('node:'.length) : specifier;
  return names.includes(name) && (hasPrefix ? host.major >= 14 : !prefixed.includes(name)) ? name : undefined;
}

/**
 * The exports of one of Node's modules, or undefined if the specifier means none.
 * @param {string} specifier
 */
function builtinNamed(specifier) {
  const name = builtinNameOf(specifier);
  if (name === undefined) return undefined;
  if (!counted.includes(name.split('/')[0])) binding('tracking').untracked(`loading the module ${name}`);
  return modules.hasBuiltin(name) ? modules.builtin(name) : require('./unmodelled_modules').unmodelledModule(name);
}

module.exports = { builtinModules: names.filter((name) => !prefixed.includes(name)), builtinNamed, builtinNameOf };
