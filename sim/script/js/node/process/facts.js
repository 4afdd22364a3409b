// The part of `process` that has nothing to do with the loop. Every run sees the same machine.
'use strict';

const { fact, internalBinding, load } = require('../library/modules');
const { standIn } = require('../../shared/stand_in');
const state = require('./state');

/** The libuv of each official release. conda-forge's builds have a newer one. */
const libuv = { 10: '1.34.2', 18: '1.44.2', 20: '1.46.0' }[host.major] ?? '1.52.1';
const { release, versions } = fact('node');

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

const variables = {
  asan: 0,
  host_arch: 'x64',
  icu_small: host.major < 13,
  napi_build_version: versions.napi,
  node_module_version: Number(versions.modules),
  node_shared: false,
  node_use_openssl: true,
  target_arch: 'x64',
  v8_enable_i18n_support: 1,
  v8_enable_inspector: 1,
};
/** @type {(object: object) => object} */
const seal = host.major < 20 ? Object : Object.freeze;

/** It is no terminal, and nothing can be read from it. */
const stdin = standIn('process.stdin', false, 'read from a stream of your own, such as Readable.from(lines)', {
  fd: 0,
  isRaw: undefined,
  isTTY: undefined,
  setRawMode: undefined,
});

/** No source map is read, whatever this says. */
let sourceMapsEnabled = false;

/** @type {(find: () => any, name: string) => Function} A function of a module that loads at the first call. */
const from = (find, name) => ({ [name]: (/** @type {unknown[]} */ ...values) => find()[name](...values) })[name];
const directory = () => require('./directory');
const perThread = () => load('internal/process/per_thread');
const signals = () => require('./signals');
const usage = () => require('./usage');

module.exports = {
  title: 'node',
  version: `v${versions.node}`,
  versions: { ...versions, uv: libuv },
  release,
  platform: 'linux',
  arch: 'x64',
  pid: 1000,
  ppid: 1,
  env: require('./environment').env,
  config: seal({ target_defaults: seal({ default_configuration: 'Release' }), variables: seal(variables) }),
  features: fact('process').features,
  domain: null,
  debugPort: 9229,
  get sourceMapsEnabled() {
    return sourceMapsEnabled;
  },
  setSourceMapsEnabled(/** @type {boolean} */ value) {
    require('../library/errors').requireType(value, 'enabled', 'boolean');
    sourceMapsEnabled = value;
  },
  get allowedNodeEnvironmentFlags() {
    return require('./flags').allowed;
  },
  _rawDebug: (/** @type {unknown[]} */ ...values) =>
    binding('process').write(`${load('util').format(...values)}\n`, true),
  argv0: 'node',
  execArgv: [],
  execPath: '/usr/bin/node',
  _preload_modules: [],
  cwd: () => require('../system/paths').own.folder,
  chdir: from(directory, 'chdir'),
  umask: from(directory, 'umask'),
  setUncaughtExceptionCaptureCallback,
  hasUncaughtExceptionCaptureCallback: () => state.capture !== null,
  emitWarning: (/** @type {unknown[]} */ ...values) => require('./warnings').emitWarning(...values),
  getBuiltinModule(/** @type {string} */ id) {
    require('../library/errors').requireType(id, 'id', 'string');
    const { builtinNameOf, requireBuiltin } = require('../loader/builtin_modules');
    return builtinNameOf(id) && requireBuiltin(id);
  },
  kill: from(signals, 'kill'),
  _kill: from(signals, '_kill'),
  binding: (/** @type {unknown} */ name) => require('./public_bindings').bindingNamed(String(name)),
  ref: from(perThread, 'ref'),
  unref: from(perThread, 'unref'),
  memoryUsage: Object.assign(from(usage, 'memoryUsage'), host.major >= 16 && { rss: from(usage, 'rss') }),
  stdin,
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
for (const name of ['availableMemory', 'constrainedMemory', 'cpuUsage', 'getActiveResourcesInfo', 'resourceUsage',
  'threadCpuUsage']) {
  module.exports[name] = from(usage, name);
}
for (const name of ['getegid', 'geteuid', 'getgid', 'getgroups', 'getuid']) {
  module.exports[name] = () => internalBinding('credentials')[name]();
}
