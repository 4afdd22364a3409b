// What every CommonJS program needs. Each step of a `require` goes through the member of `Module` that it does in Node,
// since packages replace them.
'use strict';

const { folderOf, join } = require('../system/paths');

const builtins = () => require('./builtin_modules');
const files = () => require('./require_file');
const lookup = () => require('./require_lookup');

const parentKey = binding('engine').privateSymbol('parent');

/** `process.mainModule` */
const entry = { module: undefined };

/** @type {Map<string, string>} The file that a request from a folder has led to. */
const requested = new Map();

/** @param {string} path */
const dirnameOf = (path) => (path.includes('/') ? folderOf(path) : '.');

/** @type {(owner: object, key: string, value: unknown) => void} It passes any setter of `Object.prototype`. */
const setOwn = (owner, key, value) =>
  Object.defineProperty(owner, key, { value, writable: true, enumerable: true, configurable: true });

/** @type {any} */
const Module = function Module(id = '', /** @type {any} */ parent = undefined) {
  this.id = id;
  if (host.major >= 12) this.path = dirnameOf(id);
  setOwn(this, 'exports', {});
  this.parent = parent;
  parent?.children?.push(this);
  this.filename = null;
  this.loaded = false;
  this.children = [];
};

/** @type {(request: string, parent: any, isMain?: boolean) => unknown} */
function load(request, parent, isMain) {
  const key = parent && host.major >= 12 ? `${parent.path}\0${request}` : '';
  const known = key && requested.get(key);
  if (known && Module._cache[known] !== undefined) return files().exportsOfCached(Module._cache[known], parent);
  if (request.startsWith('node:') && host.major >= 14) return builtins().requireBuiltin(request);
  const filename = String(Module._resolveFilename(request, parent, isMain));
  if (Module._cache[filename] !== undefined) return files().exportsOfCached(Module._cache[filename], parent);
  if (builtins().builtinNameOf(filename) === filename) return builtins().requireBuiltin(filename);
  if (key) requested.set(key, filename);
  return files().loadFile(filename, parent, isMain);
}

/** @param {string} from */
function nodeModulePaths(from) {
  const paths = [];
  const start = from.startsWith('/') ? from : `${require('../process/process').cwd()}/${from}`;
  for (let folder = join('/', start); folder !== '/'; folder = folderOf(folder)) {
    if (!folder.endsWith('/node_modules')) paths.push(`${folder}/node_modules`);
  }
  return [...paths, '/node_modules'];
}

Object.assign(Module, {
  _cache: { __proto__: null },
  _extensions: {
    __proto__: null,
    '.js': (record, filename) => files().loadCode(record, filename),
    '.json': (record, filename) => files().loadJson(record, filename),
    '.node': () => unsupported('loading a native addon', 'use a package that is all JavaScript'),
  },
  _load: load,
  _nodeModulePaths: nodeModulePaths,
  _resolveFilename: (request, parent, isMain, options) =>
    builtins().builtinNameOf(request) ? request : lookup().resolveFilename(request, parent, isMain, options),
});

/** @type {(value: unknown, name: string) => void} */
function requireString(value, name) {
  if (typeof value !== 'string') require('../library/errors').requireType(value, name, 'string');
}

Object.assign(Module.prototype, {
  /** @param {string} filename */
  load(filename) {
    files().loadByExtension(this, filename);
  },
  /** @type {(this: any, id: string) => unknown} */
  require(id) {
    requireString(id, 'id');
    if (id === '') {
      throw require('../library/errors').errorFor('ERR_INVALID_ARG_VALUE', 'id', id, 'must be a non-empty string');
    }
    const channel = builtins().channelOfRequire();
    if (!channel) return Module._load(id, this, false);
    const context = { __proto__: null, parentFilename: this.filename, id };
    return channel.traceSync(Module._load, context, Module, id, this, false);
  },
  /** @type {(content: string, filename: string, format?: string) => unknown} */
  _compile(content, filename, format) {
    return files().compileAndRun(this, content, filename, format);
  },
});
// That completes the class, to which there is no other way.
Object.defineProperty(Module.prototype, 'constructor', { get: () => require('./module'), configurable: false });
if (host.major >= 12) {
  Object.defineProperties(Module.prototype, {
    isPreloading: { get: () => false },
    parent: {
      get() {
        return this[parentKey];
      },
      set(parent) {
        this[parentKey] = parent;
      },
    },
  });
}

/** @param {any} owner */
function requireOf(owner) {
  /** @type {any} */
  const made = { require: (/** @type {string} */ path) => owner.require(path) }.require;
  const resolve = (/** @type {string} */ request, /** @type {object} */ options) => (
    requireString(request, 'request'), Module._resolveFilename(request, owner, false, options));
  resolve.paths = (/** @type {string} */ request) => (
    requireString(request, 'request'), require('./module')._resolveLookupPaths(request, owner, true));
  made.resolve = resolve;
  setOwn(made, 'main', entry.module);
  return Object.assign(made, { extensions: Module._extensions, cache: Module._cache });
}

/** @type {(record: any, body: Function, filename: string) => unknown} */
const runBody = (record, body, filename) =>
  body.call(record.exports, record.exports, requireOf(record), record, filename, dirnameOf(filename));

/** @param {Function} body */
function runEntry(body) {
  const filename = binding('files').entry();
  const main = new Module(filename, null);
  Object.assign(main, { id: '.', filename, paths: nodeModulePaths(folderOf(filename)) });
  entry.module = Module._cache[filename] = main;
  if (host.major >= 18) Module.prototype.require.main = main;
  runBody(main, body, filename);
  main.loaded = true;
}

module.exports = { Module, entry, requireOf, runBody, runEntry };
