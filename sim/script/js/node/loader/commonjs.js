// What every CommonJS program needs. Other files load through ./require_file.
'use strict';

const { folderOf } = require('../system/paths');

class Module {
  /** @type {Module | undefined} */
  static main;
  /** @type {Record<string, Module>} */
  static _cache = Object.create(null);

  /**
   * @param {string} filename
   * @param {Module} [parent]
   */
  constructor(filename, parent) {
    this.id = filename;
    this.path = folderOf(filename);
    /** @type {any} */
    this.exports = {};
    this.filename = filename;
    this.loaded = false;
    /** @type {Module[]} */
    this.children = [];
    this.parent = parent ?? null;
  }

  /** @param {string} specifier */
  require(specifier) {
    if (typeof specifier !== 'string') throw require('../library/errors').errorFor('ERR_INVALID_ARG_TYPE', 'id', 'string', specifier);
    const { builtinNameOf, builtinNamed } = require('./builtin_modules');
    require('../library/first_use').chargeFirstUse(builtinNameOf(specifier) ?? '');
    return builtinNamed(specifier) ?? require('./require_file').requireFrom(this, specifier);
  }
}

/** @param {Module} owner */
function requireOf(owner) {
  const load = (/** @type {string} */ specifier) => owner.require(specifier);
  load.resolve = (/** @type {string} */ specifier) => require('./require_file').resolveFrom(owner, specifier);
  load.main = Module.main;
  load.cache = Module._cache;
  return load;
}

/**
 * @param {Module} record
 * @param {Function} body
 */
function runBody(record, body) {
  body.call(record.exports, record.exports, requireOf(record), record, record.filename, record.path);
  record.loaded = true;
}

/** @param {Function} body */
function runEntry(body) {
  const main = new Module(binding('files').entry());
  main.id = '.';
  Module.main = Module._cache[main.filename] = main;
  runBody(main, body);
}

module.exports = { Module, requireOf, runBody, runEntry };
