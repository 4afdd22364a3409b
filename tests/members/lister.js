// Usage: lister.js [FIRST [PATH...]]
//
// Prints the path and the type of each member that a program can reach from a global or a public module. The list
// starts at the subject that holds the path FIRST, and takes no step at any PATH. It must run on Node 10.
'use strict';

const { runInThisContext } = require('vm');

const [first = '', ...avoided] = process.argv.slice(2);
const lines = [];
const say = (line) => lines.push(line);

const roots = [Object.prototype, Function.prototype, null];
const mostDepth = 2;
const wellKnown = new Map(Object.getOwnPropertyNames(Symbol).map((name) => [Symbol[name], `Symbol.${name}`]));

/** What a module says of itself as it loads is no member. */
process.emitWarning = () => {};

/** A refusal tells only of the innermost frame, so each step runs in a file that is named after its path. */
function step(path, action, ...values) {
  if (avoided.includes(path)) return undefined;
  try {
    return { value: runInThisContext('(action, values) => action(...values)', path)(action, values) };
  } catch (error) {
    return { threw: true };
  }
}

/** No program can name any other symbol. */
const nameOf = (symbol) => wellKnown.get(symbol) || Symbol.keyFor(symbol);
const isPublic = (key) => typeof key === 'string' || nameOf(key) !== undefined;

const ofEveryFunction = ['arguments', 'caller', 'length', 'name', 'prototype', Symbol.species];

/** Its own and those that it inherits, since a program seldom cares which. */
function keysOf(object) {
  const keys = [];
  for (let owner = object; owner === object || !roots.includes(owner); owner = Object.getPrototypeOf(owner)) {
    keys.push(...Reflect.ownKeys(owner).filter((key) => isPublic(key) && key !== 'constructor'));
  }
  return new Set(typeof object === 'function' ? keys.filter((key) => !ofEveryFunction.includes(key)) : keys);
}

const pathOf = (owner, key) => (typeof key === 'string' ? `${owner}.${key}` : `${owner}[${nameOf(key)}]`);

/** Only an instance can tell the type of a field. */
function listPrototype(path, prototype) {
  for (const key of keysOf(prototype)) {
    const { value } = step(pathOf(path, key), Reflect.get, prototype, key) || {};
    if (value instanceof Promise) value.catch(() => {});
    say(`${pathOf(path, key)} ${typeof value === 'function' ? 'function' : 'field'}`);
  }
}

function list(path, depth, ...read) {
  const outcome = step(path, ...read);
  if (!outcome) return;
  const { value, threw } = outcome;
  say(`${path} ${threw ? 'throws' : typeof value}`);
  if (Object(value) !== value || depth === mostDepth || isData(path, value)) return;
  if (!step(`${path}.*`, Reflect.ownKeys, value)) return;
  if (typeof value === 'function' && value.prototype) listPrototype(`${path}.prototype`, value.prototype);
  for (const key of keysOf(value)) list(pathOf(path, key), depth + 1, Reflect.get, value, key);
}

/** These tell of the machine and of how the program was started. */
const isData = (path, value) => Array.isArray(value) || /\.(env|cache|_cache|_pathCache|_events)$/.test(path);

const subjects = new Map();
for (const name of Object.getOwnPropertyNames(global).sort()) {
  if (!/^(global|globalThis|GLOBAL|root)$/.test(name)) subjects.set(name, [Reflect.get, global, name]);
}
subjects.set('module', [Object, module]);
subjects.set('require', [Object, require]);
subjects.set('setTimeout()', [setTimeout, () => {}]);
subjects.set('setImmediate()', [setImmediate, () => {}]);
subjects.set('AsyncLocalStorage()', [(Storage) => Storage && new Storage(), require('async_hooks').AsyncLocalStorage]);
subjects.set('createHook()', [require('async_hooks').createHook, {}]);

const { builtinModules, isBuiltin = () => false } = require('module');
const prefixed = ['node:sea', 'node:sqlite', 'node:test', 'node:test/reporters'].filter(isBuiltin);
const ids = new Set([...builtinModules, ...prefixed].filter((id) => !/^(v8|node-inspect|internal)\//.test(id)).sort());
// `domain` changes `events` and `process` as it loads, so it comes last.
ids.delete('domain');
for (const id of [...ids, 'domain']) subjects.set(`require('${id}')`, [require, id]);

const names = [...subjects.keys()];
const start = Math.max(names.indexOf(first.split(/[.[]/)[0]), 0);
for (const name of names.slice(start)) list(name, 0, ...subjects.get(name));
console.log(lines.join('\n'));
