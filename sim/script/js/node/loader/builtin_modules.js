'use strict';

const { fact, load } = require('../library/modules');

/** These need their "node:", and only newer versions list them. */
const prefixed = ['sea', 'sqlite', 'test', 'test/reporters'];
const names = new Set(fact('node').publicModules);

/** These take no async ids but through timers, ticks, promises and the pool. */
const counted = 'assert async_hooks buffer console events fs os path process timers url util'.split(' ');

/**
 * The name, without its prefix, of the module of Node's that a specifier means.
 * @param {string} specifier
 */
function builtinNameOf(specifier) {
  const hasPrefix = specifier.startsWith('node:');
  const name = hasPrefix ? specifier.slice('node:'.length) : specifier;
  if (hasPrefix && host.major < 14) return undefined;
  return names.has(name) || (hasPrefix && prefixed.includes(name) && binding('library').has(name)) ? name : undefined;
}

/**
 * The exports of one of Node's modules, or undefined if the specifier means none.
 * @param {string} specifier
 */
function builtinNamed(specifier) {
  const name = builtinNameOf(specifier);
  if (name === undefined) return undefined;
  if (!counted.includes(name.split('/')[0])) binding('tracking').untracked(`loading the module ${name}`);
  return load(name);
}

module.exports = { builtinModules: [...names], builtinNamed, builtinNameOf };
