// Finds the file that an `import` names. Unlike `require`, it guesses no extension and looks into no folder.
'use strict';

const { builtinNameOf } = require('./builtin_modules');
const { manifestIn, packageOf, splitSpecifier, typeScriptAt } = require('./packages');
const { fileAt, isFolder } = require('./sources');
const { folderOf, join } = require('../system/paths');

const maps = () => require('./package_maps');
/** @type {(code: string, ...values: unknown[]) => Error} */
const errorFor = (code, ...values) => require('../library/errors').errorFor(code, ...values);

/** @type {(folder: string, referrer: string) => string} For a package with no "exports". */
function legacyMainOf(folder, referrer) {
  const main = manifestIn(folder)?.main;
  const stems = [...(main ? [join(folder, main), join(folder, `${main}/index`)] : []), `${folder}/index`];
  const paths = stems.flatMap((stem) => ['.js', '.json', '.node'].map((extension) => stem + extension));
  const file = [...(main ? [stems[0]] : []), ...paths].find(fileAt);
  if (file) return file;
  throw errorFor('ERR_MODULE_NOT_FOUND', join(folder, main || 'index.js'), referrer, null);
}

/** @type {(specifier: string, referrer: string, mode: 'require' | 'import') => string} There may be no file. */
function pathInPackage(specifier, referrer, mode) {
  const [name, key] = splitSpecifier(specifier);
  if (/^\.|[%\\]|^@[^/]*$/.test(name)) {
    throw errorFor('ERR_INVALID_MODULE_SPECIFIER', specifier, 'is not a valid package name', referrer);
  }
  const own = packageOf(referrer);
  const isOwn = own?.manifest.name === name && own.manifest.exports != null;
  for (let above = folderOf(referrer); above !== '/'; above = folderOf(above)) {
    const folder = isOwn ? own.folder : `${above}/node_modules/${name}`;
    if (!isFolder(folder)) continue;
    const exported = manifestIn(folder)?.exports;
    if (exported != null) return maps().exportedPath({ folder, key, mode, referrer }, exported);
    return key === '.' ? legacyMainOf(folder, referrer) : join(folder, decodeURIComponent(key));
  }
  throw errorFor('ERR_MODULE_NOT_FOUND', name, referrer, null);
}

/** @type {(specifier: string, referrer: string) => string} A path, or "node:" and the name of a module. */
function locate(specifier, referrer) {
  if (/^(\.\.?(\/|$)|\/)/.test(specifier)) {
    if (/%2f|%5c/i.test(specifier)) {
      const reason = 'must not include encoded "/" or "\\" characters';
      throw errorFor('ERR_INVALID_MODULE_SPECIFIER', join(folderOf(referrer), specifier), reason, referrer);
    }
    const path = join(folderOf(referrer), decodeURIComponent(specifier));
    return fileAt(path) ?? typeScriptAt(path) ?? path;
  }
  if (!specifier.startsWith('#')) return pathInPackage(specifier, referrer, 'import');
  const target = maps().importedTarget(specifier, referrer, 'import');
  if (builtinNameOf(target)) return `node:${target}`;
  return target.startsWith('/')
    ? target
    : pathInPackage(target, `${packageOf(referrer)?.folder}/package.json`, 'import');
}

/** @type {(specifier: string, referrer: string) => string} */
function resolveImport(specifier, referrer) {
  const path = locate(specifier, referrer);
  const file = path.startsWith('node:') ? path : fileAt(path);
  if (file) return file;
  const code = isFolder(path) ? 'ERR_UNSUPPORTED_DIR_IMPORT' : 'ERR_MODULE_NOT_FOUND';
  throw errorFor(code, path, referrer, `file://${encodeURI(path)}`);
}

module.exports = { locate, pathInPackage, resolveImport };
