// Finds the file that a `require` names.
'use strict';

const { builtinNameOf } = require('./builtin_modules');
const { Module } = require('./commonjs');
const { manifestIn, packageOf, splitSpecifier, typeScriptAt } = require('./packages');
const { fileAt, isFolder } = require('./sources');
const { folderOf, join } = require('../system/paths');

/** It is part of what ./loading_time charges. */
const { waive } = binding('work');

const maps = () => require('./package_maps');
/** @type {(code: string, ...values: unknown[]) => Error} */
const errorFor = (code, ...values) => require('../library/errors').errorFor(code, ...values);

/** @param {string} request */
const isRelative = (request) => /^\.\.?(\/|$)/.test(request);

/** @type {(name: string, more?: string, fields?: object) => Error} */
const notFound = (name, more = '', fields = {}) =>
  Object.assign(new Error(`Cannot find module '${name}'${more}`), { code: 'MODULE_NOT_FOUND' }, fields);

/** @param {string} path */
function withExtension(path) {
  const extension = Object.keys(Module._extensions).find((each) => fileAt(path + each));
  return extension && fileAt(path + extension);
}

/** @type {(folder: string, request: string) => string | undefined} */
function mainOf(folder, request) {
  const main = manifestIn(folder)?.main;
  if (!main) return withExtension(`${folder}/index`);
  const named = join(folder, main);
  const file = fileAt(named) ?? withExtension(named) ?? withExtension(`${named}/index`);
  if (file || host.major < 12) return file ?? withExtension(`${folder}/index`);
  const [index, path] = [withExtension(`${folder}/index`), `${folder}/package.json`];
  const advice = '. Please verify that the package.json has a valid "main" entry';
  if (!index) throw notFound(named, advice, { path, requestPath: request });
  const plea = 'Please either fix that or report it to the module author';
  const warning = `Invalid 'main' field in '${path}' of '${main}'. ${plea}`;
  require('../process/warnings').emitWarning(warning, 'DeprecationWarning', 'DEP0128');
  return index;
}

/** @type {(path: string, folder: string) => string} The file that the package in a folder has mapped a name to. */
function mappedFile(path, folder) {
  const file = fileAt(path);
  if (file) return file;
  throw notFound(path, '', { path: folder });
}

/** @type {(request: string, start: string) => string | undefined} */
function findFrom(request, start) {
  const base =
    start.startsWith('/') || request.startsWith('/') ? start : join(require('../process/process').cwd(), start);
  const isPath = isRelative(request) || request.startsWith('/');
  if (!isPath) {
    if (!isFolder(base)) return undefined;
    const [name, key] = splitSpecifier(request);
    const folder = join(base, name);
    const exported = manifestIn(folder)?.exports;
    if (exported != null) return mappedFile(maps().exportedPath({ folder, key, mode: 'require' }, exported), folder);
  }
  const path = join(base, request);
  const isFolderMeant = /(^|\/)\.{0,2}$/.test(request);
  const file = isFolderMeant
    ? undefined
    : (fileAt(path) ?? (isPath ? typeScriptAt(path) : undefined) ?? withExtension(path));
  return file ?? (isFolder(path) ? mainOf(path, request) : undefined);
}

/** @type {(request: string, paths: string[] | null) => string | false} */
const findPath = (request, paths) => waive(() => {
  const starts = request.startsWith('/') ? [''] : (paths ?? []);
  const key = `${request}\0${starts.join('\0')}`;
  for (let index = 0; index < starts.length && !Module._pathCache[key]; index += 1) {
    if (typeof starts[index] !== 'string') throw errorFor('ERR_INVALID_ARG_TYPE', 'paths', 'array of strings', paths);
    const file = findFrom(request, starts[index]);
    if (file) Module._pathCache[key] = file;
  }
  return Module._pathCache[key] || false;
});

let globalPaths = [];

/** @param {(name: string) => string | undefined} variable */
function initPaths(variable) {
  const home = variable('HOME');
  const inHome = home ? [join(home, '.node_modules'), join(home, '.node_libraries')] : [];
  globalPaths = [...(variable('NODE_PATH') ?? '').split(':').filter(Boolean), ...inHome, '/usr/lib/node'];
  Module.globalPaths = [...globalPaths];
}

/** @type {(request: string, parent: any) => string[] | null} */
function lookupPaths(request, parent) {
  if (builtinNameOf(request)) return null;
  if (!/^\.($|[./])/.test(request)) return [...(parent?.paths ?? []), ...globalPaths];
  return parent?.id && parent.filename ? [folderOf(parent.filename)] : ['.'];
}

/** @type {(request: string, parent: any, given: unknown) => string[]} */
function startsFor(request, parent, given) {
  if (given === undefined) return Module._resolveLookupPaths(request, parent, true);
  if (!Array.isArray(given)) throw errorFor('ERR_INVALID_ARG_VALUE', 'options.paths', given);
  if (isRelative(request)) return given;
  for (const path of given) require('../library/errors').requireType(path, 'paths[0]', 'string');
  const from = (/** @type {string} */ path) =>
    Object.assign(new Module('', null), { paths: Module._nodeModulePaths(path) });
  return [...new Set(given.flatMap((path) => Module._resolveLookupPaths(request, from(path), true)))];
}

/** @type {(request: string, referrer: string) => string | undefined} By its own package's imports or name. */
function findInOwnPackage(request, referrer) {
  const { folder = '', manifest = undefined } = packageOf(referrer) ?? {};
  if (request.startsWith('#') && manifest?.imports != null) {
    const target = maps().importedTarget(request, referrer, 'require');
    if (target.startsWith('/')) return mappedFile(target, folder);
    return mappedFile(require('./import_lookup').pathInPackage(target, `${folder}/package.json`, 'require'), folder);
  }
  const [name, key] = splitSpecifier(request);
  if (manifest?.exports == null || manifest.name !== name) return undefined;
  return mappedFile(maps().exportedPath({ folder, key, mode: 'require', referrer }, manifest.exports), folder);
}

/** @type {(request: string, parent: any, isMain?: boolean, options?: { paths?: unknown }) => string} */
function resolveFilename(request, parent, isMain, options) {
  const paths = startsFor(request, parent, options?.paths);
  const own = parent?.filename && host.major >= 12 && waive(() => findInOwnPackage(request, parent.filename));
  const file = own || Module._findPath(request, paths, isMain);
  if (file) return file;
  if (host.major < 12) throw notFound(request);
  const requireStack = [];
  for (let record = parent; record; record = record.parent) requireStack.push(record.filename || record.id);
  throw notFound(request, requireStack.length > 0 ? `\nRequire stack:\n- ${requireStack.join('\n- ')}` : '', {
    requireStack,
  });
}

Object.assign(Module, {
  _findPath: findPath,
  _initPaths: () => initPaths(require('../process/environment').variable),
  _pathCache: { __proto__: null },
  _resolveLookupPaths: lookupPaths,
});
initPaths((name) => require('../process/environment').given[name]);

module.exports = { resolveFilename };
