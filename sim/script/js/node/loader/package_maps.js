// The "exports" and "imports" of a package, by the rules of https://nodejs.org/api/packages.html.
'use strict';

const { join } = require('../system/paths');

/**
 * @typedef {object} Query
 * @property {string} folder The package's.
 * @property {string} key As in ".", "./feature" or "#name".
 * @property {'require' | 'import'} mode
 * @property {string} [referrer] For messages.
 */

/** @type {(code: string, ...values: unknown[]) => Error} */
const errorFor = (code, ...values) => require('../library/errors').errorFor(code, ...values);

const conditions = ['default', 'node', 'node-addons', ...(host.major >= 20 ? ['module-sync'] : [])];

/** @param {string} path */
const leavesPackage = (path) =>
  decodeURIComponent(path).split(/[/\\]/).some((part) => /^(\.\.?|node_modules)$/i.test(part));

/** @type {(query: Query, reason: string) => Error} */
const invalidConfig = ({ folder, referrer }, reason) =>
  errorFor('ERR_INVALID_PACKAGE_CONFIG', `${folder}/package.json`, referrer && `file://${referrer}`, reason);

/** @type {(query: Query, target: unknown, pattern: string, match?: string) => string} */
function expand({ folder, key, referrer }, target, pattern, match) {
  const isImport = key.startsWith('#');
  const text = String(target);
  const filled = match === undefined ? text : text.split('*').join(match);
  if (isImport && typeof target === 'string' && !/^(\.{0,2}\/|[a-z][a-z\d+.-]*:)/i.test(text)) return filled;
  if (!text.startsWith('./') || leavesPackage(text.slice(2))) {
    throw errorFor('ERR_INVALID_PACKAGE_TARGET', `${folder}/`, pattern, text, isImport, referrer);
  }
  if (match !== undefined && leavesPackage(match)) {
    const place = `"${isImport ? 'imports' : 'exports'}" resolution of ${folder}/package.json`;
    const reason = `request is not a valid match in pattern "${pattern}" for the ${place}`;
    throw errorFor('ERR_INVALID_MODULE_SPECIFIER', key, reason, referrer);
  }
  return join(folder, decodeURIComponent(filled));
}

/** @type {(query: Query, target: any, pattern: string, match?: string) => string | null | undefined} Null hides. */
function pick(query, target, pattern, match) {
  if (target === null) return null;
  if (typeof target !== 'object') return expand(query, target, pattern, match);
  if (Array.isArray(target)) {
    let last = target.length === 0 ? null : undefined;
    for (const choice of target) {
      try {
        const found = pick(query, choice, pattern, match);
        if (found) return found;
        if (found === null) last = null;
      } catch (error) {
        if (error.code !== 'ERR_INVALID_PACKAGE_TARGET') throw error;
        last = error;
      }
    }
    if (last) throw last;
    return last;
  }
  const names = Object.keys(target);
  if (/^\d+$/.test(names[0])) throw invalidConfig(query, '"exports" cannot contain numeric property keys.');
  for (const name of names.filter((each) => each === query.mode || conditions.includes(each))) {
    const found = pick(query, target[name], pattern, match);
    if (found !== undefined) return found;
  }
  return undefined;
}

/** @type {(query: Query, table: Record<string, unknown>) => string | null | undefined} */
function lookUp(query, table) {
  const { key } = query;
  if (Object.hasOwn(table, key) && !/\*|\/$/.test(key)) return pick(query, table[key], key);
  const [best] = Object.keys(table)
    .map((pattern) => pattern.split('*'))
    .filter((parts) => parts.length === 2 && key.length > parts[0].length + parts[1].length)
    .filter(([head, tail]) => key.startsWith(head) && key.endsWith(tail))
    .sort((left, right) => right[0].length - left[0].length || right[1].length - left[1].length);
  return (
    best && pick(query, table[best.join('*')], best.join('*'), key.slice(best[0].length, key.length - best[1].length))
  );
}

/** @type {(query: Query, exported: any) => string} A path, at which there may be no file. */
function exportedPath(query, exported) {
  const names = typeof exported === 'object' ? Object.keys(exported) : [];
  const subpaths = names.filter((name) => name.startsWith('.')).length;
  if (subpaths > 0 && subpaths < names.length) {
    throw invalidConfig(query, `"exports" cannot contain some keys starting with '.' and some not. The exports ` +
      'object must either be an object of package subpath keys or an object of main entry condition name keys only.');
  }
  const path = lookUp(query, subpaths > 0 ? exported : exported === false ? {} : { '.': exported });
  if (path) return path;
  throw errorFor('ERR_PACKAGE_PATH_NOT_EXPORTED', `${query.folder}/`, query.key, query.referrer);
}

/** @type {(key: string, referrer: string, mode: Query['mode']) => string} Such a path, or the name of a package. */
function importedTarget(key, referrer, mode) {
  if (key === '#' || key.endsWith('/') || (key.startsWith('#/') && host.major < 24)) {
    throw errorFor('ERR_INVALID_MODULE_SPECIFIER', key, 'is not a valid internal imports specifier name', referrer);
  }
  const own = require('./packages').packageOf(referrer);
  const target = own?.manifest.imports && lookUp({ folder: own.folder, key, mode, referrer }, own.manifest.imports);
  if (target) return target;
  throw errorFor('ERR_PACKAGE_IMPORT_NOT_DEFINED', key, own && `${own.folder}/`, referrer);
}

module.exports = { exportedPath, importedTarget };
