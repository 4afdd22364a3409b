// The part of `process` that has nothing to do with the loop. Every run sees the same machine.
'use strict';

const { fact, internalBinding } = require('../library/modules');
const { folderOf } = require('../system/paths');
const state = require('./state');

/** The libuv of each official release. conda-forge's builds have a newer one. */
const libuv = { 10: '1.34.2', 18: '1.44.2', 20: '1.46.0' }[host.major] ?? '1.52.1';
const { versions, lts } = fact('node');

/** @param {Function | null} capture */
function setUncaughtExceptionCaptureCallback(capture) {
  const { errorFor } = require('../library/errors');
  if (capture !== null && typeof capture !== 'function') {
    throw errorFor('ERR_INVALID_ARG_TYPE', 'fn', ['Function', 'null'], capture);
  }
  if (capture !== null && state.capture !== null) throw errorFor('ERR_UNCAUGHT_EXCEPTION_CAPTURE_ALREADY_SET');
  state.capture = capture;
}

/** @type {(name: string, value: unknown) => unknown} */
function settle(name, value) {
  Object.defineProperty(require('./process'), name, { value, writable: true, enumerable: true, configurable: true });
  return value;
}

module.exports = {
  title: 'node',
  version: `v${versions.node}`,
  versions: { ...versions, uv: libuv, openssl: '3.0.0' },
  release: { name: 'node', ...(lts && { lts }) },
  platform: 'linux',
  arch: 'x64',
  pid: 1000,
  ppid: 1,
  env: require('./environment').env,
  config: { variables: { v8_enable_i18n_support: 1 } },
  features: fact('process').features,
  domain: null,
  debugPort: 9229,
  sourceMapsEnabled: false,
  umask: () => 0o022,
  argv0: 'node',
  execArgv: [],
  execPath: '/usr/bin/node',
  _preload_modules: [],
  cwd: () => folderOf(binding('files').entry()),
  setUncaughtExceptionCaptureCallback,
  hasUncaughtExceptionCaptureCallback: () => state.capture !== null,
  emitWarning: (/** @type {unknown[]} */ ...values) => require('./warnings').emitWarning(...values),
  getBuiltinModule: (/** @type {string} */ name) => require('../loader/builtin_modules').builtinNamed(name),
  kill: (/** @type {number} */ pid, /** @type {string} */ signal) => require('./signals').kill(pid, signal),
  binding: (/** @type {string} */ name) => internalBinding(name),
  get argv() {
    return settle('argv', ['/usr/bin/node', binding('files').entry(), ...binding('environment').arguments()]);
  },
  set argv(value) {
    settle('argv', value);
  },
  get mainModule() {
    return require('../loader/commonjs').entry.module;
  },
  set mainModule(value) {
    require('../loader/commonjs').entry.module = value;
  },
  get stdout() {
    return require('./standard_streams').handOut().stdout;
  },
  get stderr() {
    return require('./standard_streams').handOut().stderr;
  },
};
for (const name of ['getegid', 'geteuid', 'getgid', 'getgroups', 'getuid']) {
  module.exports[name] = () => internalBinding('credentials')[name]();
}
