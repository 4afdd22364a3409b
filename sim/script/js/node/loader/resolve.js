// Finds the file that a specifier names, by the rules of https://nodejs.org/api/packages.html.
'use strict';

const store = require('../system/files');
const { isTypeScript, manifestIn, packageOf } = require('./packages');
const { folderOf, join } = require('../system/paths');

/** @typedef {'require' | 'import'} Mode */

/**
 * @param {string} code
 * @param {string} message
 */
const failure = (code, message) => Object.assign(new Error(message), { code });

/** @param {string} path */
const isFile = (path) => store.find(path)?.isFolder === false;

/** @param {string} specifier */
const isPath = (specifier) => /^(\.\.?(\/|$)|\/)/.test(specifier);

/** @param {string} path */
const withExtension = (path) => ['', '.js', '.json', '.node'].map((extension) => path + extension).find(isFile);

/** @param {string} folder */
function mainOf(folder) {
  const main = manifestIn(folder)?.main;
  const named = typeof main === 'string' ? [join(folder, main), join(folder, `${main}/index`)] : [];
  return [...named, `${folder}/index`].map(withExtension).find(Boolean);
}

/**
 * Only `require` guesses extensions and looks into folders.
 * @param {string} path
 * @param {Mode} mode
 */
const fileAt = (path, mode) => (mode === 'import' ? [path].find(isFile) : (withExtension(path) ?? mainOf(path)));

/**
 * TypeScript names a file without its extension, or with the one that it will have once compiled.
 * @param {string} path
 */
const typeScriptAt = (path) => [path.replace(/(\.[cm]?)js$/, '$1ts'), `${path}.ts`, `${path}/index.ts`].find(isFile);

/**
 * The path that a value of "exports" or "imports" picks; null if it hides the subpath.
 * @param {any} target
 * @param {Mode} mode
 * @returns {string | null | undefined}
 */
function pickTarget(target, mode) {
  if (typeof target !== 'object' || target === null) return target;
  const conditions = ['default', 'node', mode, ...(host.major >= 20 ? ['module-sync'] : [])];
  return Object.entries(target)
    .filter(([condition]) => Array.isArray(target) || conditions.includes(condition))
    .map(([, choice]) => pickTarget(choice, mode))
    .find((path) => path !== undefined);
}

/**
 * @param {Record<string, unknown>} table
 * @param {string} subpath
 * @param {Mode} mode
 */
function lookUp(table, subpath, mode) {
  if (Object.hasOwn(table, subpath)) return pickTarget(table[subpath], mode);
  const [best] = Object.keys(table)
    .map((key) => key.split('*'))
    .filter((parts) => parts.length === 2)
    .filter(([head, tail]) => subpath.startsWith(head) && subpath.slice(head.length).endsWith(tail))
    .sort((left, right) => right[0].length - left[0].length || right[1].length - left[1].length);
  if (!best) return undefined;
  const middle = subpath.slice(best[0].length, subpath.length - best[1].length);
  return pickTarget(table[best.join('*')], mode)?.split('*').join(middle);
}

/**
 * @param {string} folder
 * @param {string} subpath As in "." or "./feature".
 * @param {Mode} mode
 */
function inPackage(folder, subpath, mode) {
  const exported = host.major >= 12 ? manifestIn(folder)?.exports : undefined;
  if (exported == null) return fileAt(join(folder, subpath), subpath === '.' ? 'require' : mode);
  const isTable = typeof exported === 'object' && Object.keys(exported)[0]?.startsWith('.');
  const target = lookUp(isTable ? exported : { '.': exported }, subpath, mode);
  if (typeof target === 'string') return [join(folder, target)].find(isFile);
  const message = `Package subpath '${subpath}' is not defined by "exports" in ${folder}/package.json`;
  throw failure('ERR_PACKAGE_PATH_NOT_EXPORTED', message);
}

/**
 * @param {string} specifier
 * @param {string} referrer
 * @param {Mode} mode
 */
function inNodeModules(specifier, referrer, mode) {
  const name = specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
  const subpath = `.${specifier.slice(name.length)}`;
  const own = packageOf(referrer);
  if (own?.manifest.name === name && own.manifest.exports != null) return inPackage(own.folder, subpath, mode);
  for (let folder = folderOf(referrer); folder !== '/'; folder = folderOf(folder)) {
    const file = inPackage(`${folder}/node_modules/${name}`, subpath, mode);
    if (file) return file;
  }
  return undefined;
}

/**
 * @param {string} specifier
 * @param {string} referrer
 * @param {Mode} mode
 * @returns {string | undefined}
 */
function find(specifier, referrer, mode) {
  if (isPath(specifier)) {
    const path = join(folderOf(referrer), specifier);
    const typed = isTypeScript() && !isFile(path) ? typeScriptAt(path) : undefined;
    if (typed) return typed;
    return mode === 'require' && /(^|\/)\.{0,2}$/.test(specifier) ? mainOf(path) : fileAt(path, mode);
  }
  if (!specifier.startsWith('#')) return inNodeModules(specifier, referrer, mode);
  const own = packageOf(referrer);
  const target = lookUp(own?.manifest.imports ?? {}, specifier, mode);
  return typeof target === 'string' && !target.startsWith('#') ? find(target, `${own?.folder}/`, mode) : undefined;
}

/**
 * @param {string} specifier
 * @param {string} referrer
 * @param {Mode} mode
 */
function resolveFile(specifier, referrer, mode) {
  const file = find(specifier, referrer, mode);
  if (file) return file;
  if (mode === 'import') {
    const path = join(folderOf(referrer), specifier);
    if (isPath(specifier) && store.find(path)?.isFolder) {
      const message = `Directory import '${path}' is not supported resolving ES modules imported from ${referrer}`;
      throw failure('ERR_UNSUPPORTED_DIR_IMPORT', message);
    }
    throw failure('ERR_MODULE_NOT_FOUND', `Cannot find module '${specifier}' imported from ${referrer}`);
  }
  const stack = host.major >= 12 ? `\nRequire stack:\n- ${referrer}` : '';
  throw failure('MODULE_NOT_FOUND', `Cannot find module '${specifier}'${stack}`);
}

module.exports = { failure, resolveFile };
