// `process.env`. Its values are strings, and a verdict names the variables that the program looked for in vain.
'use strict';

const environment = binding('environment');

/** @type {Record<string, string>} What the process started with. */
const given = Object.create(null);
for (const assignment of environment.given().split('\0').slice(0, -1)) {
  const equals = assignment.indexOf('=');
  given[assignment.slice(0, equals)] = assignment.slice(equals + 1);
}

/** What the language and `assert` look for on any object. */
const protocols = new Set(['then', 'toJSON', 'inspect', 'href', '__esModule']);
const custom = Symbol.for('nodejs.util.inspect.custom');

/** @param {string | symbol} name */
function noteMissing(name) {
  if (typeof name !== 'string' || name in Object.prototype || name in given || protocols.has(name)) return;
  environment.noteUnset(name);
}

/**
 * Text ends at a NUL, as in C.
 * @param {unknown} value
 */
const textOf = (value) => `${value}`.split('\0', 1)[0];

/**
 * @param {string} name
 * @param {unknown} value
 */
function textFor(name, value) {
  const text = textOf(value);
  if (name === 'TZ' && text !== 'UTC' && text !== 'Etc/UTC') unsupported('a time zone in process.env.TZ');
  return text;
}

/**
 * The system ignores a name that is empty or has a "=".
 * Departure: a variable is an accessor, where Node shows a data property.
 * @param {unknown} key
 * @param {unknown} value
 */
function add(key, value) {
  const name = textOf(key);
  let text = textFor(name, value);
  if (name === '' || name.includes('=')) return true;
  return Reflect.defineProperty(env, name, {
    get: () => text,
    set(next) {
      if (this === env) text = textFor(name, next);
      else Reflect.set({}, name, next, this);
    },
    enumerable: true,
    configurable: true,
  });
}

// Only what is not set reaches the prototype. So `env` itself is no proxy, and can be printed and cloned.
const unset = new Proxy(
  { [custom]: () => ({ ...env }) },
  {
    get(target, name, receiver) {
      if (binding('engine').isCalledByProgram()) noteMissing(name);
      return name === custom && receiver !== env ? undefined : Reflect.get(target, name, receiver);
    },
    has(target, name) {
      if (binding('engine').isCalledByProgram()) noteMissing(name);
      return name in target;
    },
    /** @returns {boolean} */
    set: (target, name, value, receiver) =>
      receiver === env ? add(name, value) : Reflect.set(target, name, value, receiver),
  },
);

/** @type {Record<string, string | undefined>} */
const env = Object.create(unset);
for (const [name, value] of Object.entries(given)) add(name, value);

/**
 * For built-in code, whose reads are not the program's.
 * @param {string} name
 */
const variable = (name) => (Object.hasOwn(env, name) ? env[name] : undefined);

module.exports = { env, given, variable };
