// `process.env`. Its values are strings, and a verdict names the variables that the program looked for in vain.
'use strict';

const { disguise } = require('../../shared/proxies');

const environment = binding('environment');

/** @type {Record<string, string>} What the process started with. */
const given = Object.create(null);
for (const assignment of environment.given().split('\0').slice(0, -1)) {
  const equals = assignment.indexOf('=');
  given[assignment.slice(0, equals)] = assignment.slice(equals + 1);
}

/** What the language and `assert` look for on any object. */
const protocols = new Set(['then', 'toJSON', 'inspect', 'href', '__esModule']);

/** @param {string | symbol} name */
function noteMissing(name) {
  if (typeof name !== 'string' || name in given || protocols.has(name)) return;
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
  const isOtherZone = name === 'TZ' && !environment.isUtc(text);
  if (isOtherZone) unsupported('a time zone in process.env.TZ', 'every run is in UTC, so leave it unset');
  return text;
}

/** @type {Record<string, string>} */
const variables = { ...given };

/** @type {(key: unknown, value: unknown) => true} The system ignores a name that is empty or has a "=". */
function store(key, value) {
  const name = textOf(key);
  const text = textFor(name, value);
  if (name === '' || name.includes('=')) return true;
  Reflect.defineProperty(variables, name, { value: text, writable: true, enumerable: true, configurable: true });
  return true;
}

/** @type {(target: object, key: string | symbol, property: PropertyDescriptor) => true} */
function defineProperty(_target, key, property) {
  const { value, writable, enumerable, configurable } = property;
  if ((writable && enumerable && configurable && 'value' in property) || host.major < 18) return store(key, value);
  const fault = 'get' in property || 'set' in property
    ? 'does not accept an accessor(getter/setter) descriptor'
    : 'only accepts a configurable, writable, and enumerable data descriptor';
  throw require('../library/errors').nativeError(
    TypeError,
    'ERR_INVALID_OBJECT_DEFINE_PROPERTY',
    `'process.env' ${fault}`,
  );
}

/** @type {Record<string, string | undefined>} */
const env = disguise(
  new Proxy(variables, {
    defineProperty,
    get(target, name, receiver) {
      if (!(name in target) && binding('engine').isCalledByProgram()) noteMissing(name);
      return Reflect.get(target, name, receiver);
    },
    has(target, name) {
      if (!(name in target) && binding('engine').isCalledByProgram()) noteMissing(name);
      return name in target;
    },
    preventExtensions: () => false,
    set: (target, name, value, receiver) =>
      receiver === env ? store(name, value) : Reflect.set(target, name, value, receiver),
  }),
);

/**
 * For built-in code, whose reads are not the program's.
 * @param {string} name
 */
const variable = (name) => (Object.hasOwn(variables, name) ? variables[name] : undefined);

module.exports = { env, given, variable };
