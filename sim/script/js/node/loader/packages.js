// Reads package.json files.
'use strict';

const { fileAt, textOf } = require('./sources');
const { folderOf } = require('../system/paths');

/** @typedef {{ folder: string, manifest: any }} Package */

/** @type {Map<string, any>} */
const manifests = new Map();

/** @param {string} path */
function readManifest(path) {
  const text = textOf(path);
  if (text === undefined) return undefined;
  try {
    const { name, main, type, exports, imports } = Object.assign(Object.create(null), JSON.parse(text));
    return { name, main: typeof main === 'string' ? main : '', type, ...(host.major >= 12 && { exports, imports }) };
  } catch (error) {
    if (host.major < 22) throw Object.assign(error, { message: `Error parsing ${path}: ${error.message}`, path });
    throw require('../library/errors').nativeError(
      Error,
      'ERR_INVALID_PACKAGE_CONFIG',
      `Invalid package config ${path}.`,
    );
  }
}

/** @param {string} folder */
function manifestIn(folder) {
  if (!manifests.has(folder)) manifests.set(folder, readManifest(`${folder}/package.json`));
  return manifests.get(folder);
}

/** @type {(file: string) => Package | undefined} The nearest package that holds a file. */
function packageOf(file) {
  for (let folder = folderOf(file); folder !== '/' && !folder.endsWith('/node_modules'); folder = folderOf(folder)) {
    const manifest = manifestIn(folder);
    if (manifest) return { folder, manifest };
  }
  return undefined;
}

/** @type {(specifier: string) => [string, string]} The name of a package, and a subpath such as "." or "./feature". */
function splitSpecifier(specifier) {
  const name = specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
  return [name, `.${specifier.slice(name.length)}`];
}

/** Whether the program is TypeScript, in which case the root gives each such file compiled. */
const isTypeScript = () => /\.[cm]?ts$/i.test(binding('files').entry());

/** @param {string} path TypeScript names a file with no extension, or with the one it has once compiled. */
const typeScriptAt = (path) =>
  isTypeScript()
    ? [path.replace(/(\.[cm]?)js$/, '$1ts'), `${path}.ts`, `${path}/index.ts`].map(fileAt).find(Boolean)
    : undefined;

/** @param {string} file */
const extensionOf = (file) =>
  /(?<!\/)\.[^./]*$/.exec(isTypeScript() ? file.replace(/(\.[cm]?)ts$/i, '$1js') : file)?.[0] ?? '';

/**
 * What a file is, by its extension and its package; "" if only its syntax can tell.
 * @param {string} file
 * @returns {'module' | 'commonjs' | 'json' | 'typescript' | ''}
 */
function typeOf(file) {
  const extension = extensionOf(file);
  if (/^\.[cm]?ts$/.test(extension)) return 'typescript';
  if (extension !== '.js' && extension !== '') {
    return { '.mjs': 'module', '.cjs': 'commonjs', '.json': 'json' }[extension] ?? '';
  }
  const declared = packageOf(file)?.manifest.type;
  return declared === 'module' || declared === 'commonjs' ? declared : '';
}

module.exports = { extensionOf, manifestIn, packageOf, splitSpecifier, typeOf, typeScriptAt };
