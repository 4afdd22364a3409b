'use strict';

const { fact, load, records } = require('../library/modules');

/** These need their "node:", and only newer versions list them. */
const prefixed = ['ffi', 'sea', 'sqlite', 'test', 'test/reporters'];
const names = new Set(fact('node').publicModules);
const listed = host.major < 24 ? [] : prefixed.filter(binding('library').has).map((name) => `node:${name}`);

/** These take no async ids as they load, and say so when they take one later. */
const counted = `assert async_hooks buffer child_process cluster console events fs net os path process stream timers
  url util worker_threads`.split(/\s+/);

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
  if (name === 'ffi') unsupported('the module ffi', 'use a package that is all JavaScript');
  if (!counted.includes(name.split('/')[0])) binding('tracking').untracked(`loading the module ${name}`);
  return load(name);
}

/** @param {string} specifier */
const unknownBuiltin = (specifier) => require('../library/errors').errorFor('ERR_UNKNOWN_BUILTIN_MODULE', specifier);

/** @param {string} specifier */
function requireBuiltin(specifier) {
  const name = builtinNameOf(specifier);
  if (name === undefined) throw unknownBuiltin(specifier);
  require('../library/first_use').chargeFirstUse(name);
  return builtinNamed(specifier);
}

/** The tracing channel of `require`, if it has a subscriber. */
const channelOfRequire = () => binding('work').waive(() => {
  const channels = host.major >= 22 ? records.get('diagnostics_channel')?.exports : undefined;
  const isHeard =
    channels && ['start', 'end', 'error'].some((event) => channels.hasSubscribers(`tracing:module.require:${event}`));
  return isHeard ? channels.tracingChannel('module.require') : undefined;
});

const builtinModules = Object.freeze([...names, ...listed]);

module.exports = { builtinModules, builtinNamed, builtinNameOf, channelOfRequire, requireBuiltin, unknownBuiltin };
