// The ES modules that stand for something else: a CommonJS file, JSON, or one of Node's modules.
'use strict';

const engine = binding('engine');

/** @typedef {{ text: string, meta: object }} Facade */

/** @type {Map<string, () => void>} What brings the exports of each of Node's modules up to date. */
const updates = new Map();

/** @type {(names: string[]) => string[]} */
const exportable = (names) => [...new Set(names)].filter((key) => key !== 'default' && key !== 'module.exports');

/** @type {(whole: any, key: string) => unknown} As in Node, a getter that throws exports nothing. */
function exportOf(whole, key) {
  try {
    return Object.hasOwn(whole, key) ? whole[key] : undefined;
  } catch {
    return undefined;
  }
}

/** @type {(name: string, whole: any, key: string) => unknown} A getter that is refused gives what refuses when used. */
function builtinExportOf(name, whole, key) {
  if (!Object.getOwnPropertyDescriptor(whole, key)?.get) return whole[key];
  const value = engine.tentatively(() => /** @type {any} */ (exportOf(whole, key)));
  return engine.isLazy(value)
    ? require('../../shared/stand_in').standIn(`${name.slice('node:'.length)}.${key}`)
    : value;
}

/**
 * @param {string[]} keys The exports besides the default.
 * @param {(set: (values: unknown[]) => void) => unknown} load Sets those, and gives the default.
 * @returns {Facade}
 */
function facade(keys, load, more = '') {
  const locals = keys.map((_, index) => `_${index}`);
  const exported = keys.map((key, index) => `let _${index}; export { _${index} as ${JSON.stringify(key)} };`);
  const set = `(values) => { ${locals.map((local, index) => `${local} = values[${index}];`).join(' ')} }`;
  const text = `${exported.join(' ')} const whole = import.meta.load(${set}); export default whole; ${more}`;
  return { text, meta: { load } };
}

/**
 * Node reads all the exports, getters too, as it loads the module and so before any other has run.
 * @param {string} name As in "node:fs".
 * @param {boolean} isBeforeStart Then nothing takes time.
 */
function facadeOfBuiltin(name, isBeforeStart) {
  const whole = require('./builtin_modules').builtinNamed(name);
  const keys = exportable(Object.keys(whole));
  const read = () => keys.map((key) => builtinExportOf(name, whole, key));
  // Until Node 24, `import()` returns first.
  const early = isBeforeStart ? require('../library/first_use').beforeStart(read) : host.major >= 24 && read();
  return facade(keys, (set) => {
    set(early || read());
    updates.set(name, () => set(read()));
    return whole;
  });
}

/** @type {(file: string, isJson: boolean) => Facade} */
function facadeOfFile(file, isJson) {
  const keys = isJson ? [] : exportable(require('./commonjs_exports').namesOf(file));
  return facade(keys, (set) => {
    const whole = require('./commonjs').Module._load(file, undefined, false);
    set(keys.map((key) => exportOf(whole, key)));
    return whole;
  }, isJson || host.major < 23 ? '' : "export { whole as 'module.exports' };");
}

function syncBuiltins() {
  for (const update of updates.values()) update();
}

module.exports = { facadeOfBuiltin, facadeOfFile, syncBuiltins };
