// Reads package.json files.
'use strict';

const store = require('../system/files');
const { folderOf } = require('../system/paths');

/** @type {Map<string, any>} */
const manifests = new Map();

/**
 * The text of one of the program's files, or undefined.
 * @param {string} file
 */
function textOf(file) {
  const entry = store.find(file);
  if (entry?.isFolder !== false) return undefined;
  return binding('work').waive(() => binding('engine').decodeUtf8(entry.bytes).replace(/^\uFEFF/, ''));
}

/**
 * @param {string} file
 * @returns {any}
 */
function readJson(file) {
  const text = textOf(file);
  try {
    return text === undefined ? undefined : JSON.parse(text);
  } catch (error) {
    throw new SyntaxError(`${file}: ${error.message}`);
  }
}

/** @param {string} folder */
function manifestIn(folder) {
  if (!manifests.has(folder)) manifests.set(folder, readJson(`${folder}/package.json`));
  return manifests.get(folder);
}

/**
 * The nearest package that holds a file.
 * @param {string} file
 * @returns {{ folder: string, manifest: any } | undefined}
 */
function packageOf(file) {
  for (let folder = folderOf(file); folder !== '/' && !folder.endsWith('/node_modules'); folder = folderOf(folder)) {
    const manifest = manifestIn(folder);
    if (manifest) return { folder, manifest };
  }
  return undefined;
}

/** Whether the program is TypeScript, in which case the root gives each such file compiled. */
const isTypeScript = () => /\.[cm]?ts$/i.test(binding('files').entry());

/**
 * What a file is, by its extension and its package; "" if only its syntax can tell.
 * @param {string} file
 * @returns {'module' | 'commonjs' | 'json' | ''}
 */
function typeOf(file) {
  const extension = /\.\w+$/.exec(isTypeScript() ? file.replace(/(\.[cm]?)ts$/i, '$1js') : file)?.[0];
  if (extension === '.node' || /^\.[cm]?ts$/.test(extension ?? '')) unsupported(`loading a ${extension} file`);
  const type = { '.mjs': 'module', '.cjs': 'commonjs', '.json': 'json' }[extension ?? ''];
  const declared = type ?? packageOf(file)?.manifest.type;
  return type !== undefined || declared === 'module' || declared === 'commonjs' ? declared : '';
}

module.exports = { isTypeScript, manifestIn, packageOf, readJson, textOf, typeOf };
