'use strict';

const { load } = require('../library/modules');
const { proxyDetails } = require('../../shared/proxies');

const engine = binding('engine');

const promiseStates = ['pending', 'fulfilled', 'rejected'];
const onlyEnumerable = 2;
const skipSymbols = 16;

/** @param {unknown} promise */
function getPromiseDetails(promise) {
  const [state, result] = engine.promiseDetails(promise) ?? [];
  return state && (state === 'pending' ? [0] : [promiseStates.indexOf(state), result]);
}

/** @type {(value: unknown, showsHandler?: boolean) => unknown} */
function getProxyDetails(value, showsHandler = true) {
  const parts = proxyDetails(value);
  return showsHandler ? parts : parts?.[0];
}

/** @type {(value: object, tellsOfPairs?: boolean) => unknown} */
function previewEntries(value, tellsOfPairs) {
  const preview = engine.previewEntries(value);
  return tellsOfPairs ? preview : preview?.[0];
}

/** @type {(object: object, filter: number) => (string | symbol)[]} */
function getOwnNonIndexProperties(object, filter) {
  const keys = engine.ownKeys(object, !(filter & onlyEnumerable), 0);
  return filter & skipSymbols ? keys.filter((key) => typeof key === 'string') : keys;
}

/** @param {object} object V8 knows the class that made it, even once it has no prototype. */
function getConstructorName(object) {
  const kind = require('../../shared/kinds').kindOf(object);
  return kind === 'TypedArray' ? require('../../shared/kinds').typedArrayName(object) : kind;
}

/** @type {(target: object, id: string, keys: string[], enumerable?: boolean) => void} */
function defineLazyProperties(target, id, keys, enumerable = true) {
  for (const key of keys) {
    const set = (/** @type {unknown} */ value) =>
      void Reflect.defineProperty(target, key, { value, writable: true, configurable: true, enumerable });
    const get = () => {
      const value = load(id)[key];
      binding('library').whileLoading(() => set(value));
      return value;
    };
    Object.defineProperty(target, key, { get: engine.placeholder(get), set, configurable: true, enumerable });
  }
}

const isInsideNodeModules = () => /\/node_modules\//.test(engine.callSites()[0]?.file ?? '');

function getCallerLocation() {
  const [site] = engine.callSites();
  return site && [site.line, site.column, site.file];
}

/** @param {number} most */
const getCallSites = (most) =>
  engine.callSites().slice(0, most).map(({ name, file, line, column }) => (
    { __proto__: null, functionName: name, scriptId: '1', scriptName: file, lineNumber: line, columnNumber: column,
      column }));

/** Nothing is ever collected. */
class WeakReference {
  #target;
  #count = 0;

  /** @param {object} target */
  constructor(target) {
    this.#target = target;
  }

  get() {
    return this.#target;
  }

  incRef() {
    return ++this.#count;
  }

  decRef() {
    return (this.#count = Math.max(this.#count - 1, 0));
  }
}

module.exports = {
  ...require('./types'),
  WeakReference,
  arrayBufferViewHasBuffer: () => true,
  constructSharedArrayBuffer: (/** @type {number} */ size) => new SharedArrayBuffer(size),
  defineLazyProperties,
  getCallSites,
  getCallerLocation,
  getConstructorName,
  getOwnNonIndexProperties,
  getHiddenValue() {},
  getPromiseDetails,
  getProxyDetails,
  getSharedArrayBufferGrowable: (/** @type {SharedArrayBuffer} */ buffer) => buffer.growable,
  isArrayBufferDetached: (/** @type {any} */ buffer) => buffer?.detached === true,
  isArrayBufferView: ArrayBuffer.isView,
  isInsideNodeModules,
  markPromiseAsHandled: engine.markAsHandled,
  previewEntries,
  safeGetenv: (/** @type {string} */ name) => require('../process/environment').variable(name),
  sleep: (/** @type {number} */ milliseconds) => engine.block(milliseconds * 1000),
  toUSVString: (/** @type {string} */ text) => text.toWellFormed(),
};
