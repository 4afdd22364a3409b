// Runs one file of Node's library in the scope that Node gives it, and then does what Node's start-up does to it.
'use strict';

const { isTracked } = require('../../shared/tracker');
const process = require('../process/process');
const { internalBinding, load, onChange, oursFor } = require('./modules');

const library = binding('library');

/** @param {string} id */
function requireOfLibrary(id) {
  if (id === 'timers') return require('../timers/timers');
  if (!library.isLoading()) require('./first_use').chargeFirstUse(id);
  return load(id);
}

/** @param {string} id A package that Node carries names Node's modules as a program would. */
const requireOfPackage = (id) =>
  requireOfLibrary(id.startsWith('node:') ? id.slice('node:'.length) : library.has(id) ? id : `internal/deps/${id}`);

/** @type {Record<string, (exports: any) => void>} */
const setUps = {
  _http_agent({ Agent: { prototype } }) {
    const { addRequest: add } = prototype;
    prototype.addRequest = function addRequest(/** @type {unknown[]} */ ...values) {
      require('./first_use').chargeFirstUse('an HTTP request');
      return Reflect.apply(add, this, values);
    };
  },
  // Any two small Buffers would race for a place in the pool.
  buffer: ({ Buffer }) => isTracked && Object.assign(Buffer, { poolSize: 0 }),
  diagnostics_channel({ channel }) {
    if (host.major < 22) return;
    for (const name of ['log', 'info', 'debug', 'warn', 'error']) {
      onChange(channel(`console.${name}`), require('../console/console').leaveToNode);
    }
    for (const name of ['start', 'end', 'asyncStart', 'asyncEnd', 'error']) {
      const refuse = () => unsupported('the diagnostics channel module.import', 'use require and its channel');
      onChange(channel(`tracing:module.import:${name}`), refuse);
    }
  },
  fs(fs) {
    require('../system/file_chains').attach(fs, false);
    require('../loader/sources').noteReader(fs);
  },
  'internal/crypto/pbkdf2': (keys) => require('../bindings/crypto/callers').noteCalls(keys, 'pbkdf2'),
  'internal/crypto/random': (random) =>
    require('../bindings/crypto/callers').noteCalls(random, 'randomBytes', 'randomInt', 'randomUUID'),
  'internal/crypto/scrypt': (keys) => require('../bindings/crypto/callers').noteCalls(keys, 'scrypt'),
  'internal/errors': (errors) => require('./stacks').attach(errors),
  'internal/event_target': (targets) => require('./listener_index').attach(targets),
  'internal/fs/promises': (promises) => require('../system/file_chains').attach(promises.exports ?? promises, true),
  'internal/fs/rimraf': (rimraf) => require('../system/file_removals').attach(rimraf),
  'internal/fs/utils': (utils) => require('../system/file_status').attach(utils),
  'internal/http': (http) => require('../system/http_date').attach(http),
  'internal/perf/performance': (exported) => require('../timers/performance').adopt(exported),
  // Node 10 and 18 work the time out from `process.hrtime`, which would settle it.
  'internal/perf/utils': (utils) => (utils.now = internalBinding('performance').now),
  inspector(inspector) {
    inspector.console = require('../../shared/stand_in').standIn('inspector.console', false, 'use console');
  },
  perf_hooks({ performance }) {
    if (host.major < 12) Object.getPrototypeOf(performance).now = internalBinding('performance').now;
  },
  'internal/test_runner/mock/mock': (mocks) => require('../test/scope').refuseModuleMocks(mocks),
  'internal/test_runner/test': (tests) => require('../test/finished_tests').forgetFinishedTests(tests),
  'internal/url': (url) => url.installObjectURLMethods?.(),
  'internal/util'(util) {
    // Node 10 has a symbol of its own for what `promisify` gives.
    const { setImmediate, setTimeout } = require('../timers/timers');
    for (const set of host.major < 12 ? [setImmediate, setTimeout] : []) {
      Object.defineProperty(set, util.promisify.custom, { get: () => require('../timers/promises')[set.name] });
    }
    // Before Node 20 it asks in a new context.
    if (util.isInsideNodeModules) util.isInsideNodeModules = require('../bindings/util').isInsideNodeModules;
  },
  'internal/util/debuglog': (log) => log.initializeDebugEnv?.(require('../process/environment').given.NODE_DEBUG),
  'internal/util/inspect': ({ inspect }) => onChange(inspect.defaultOptions, require('../console/console').leaveToNode),
};

/**
 * @typedef {object} Scope What a file of ./scopes changes for the module of its name.
 * @property {object} [process]
 * @property {Record<string, object>} [modules] What it gets for a `require`.
 * @property {object} [primordials] Those that differ.
 * @property {object} [WebAssembly] Only for undici.
 */

/** Node 10's library asks `process` for most bindings, as programs do. */
const processOfLibrary = library.has('internal/per_context/primordials')
  ? process
  : new Proxy(process, { get: (_target, key) => (key === 'binding' ? internalBinding : process[key]) });

/** A module that loads again finds what it has defined for good on the exports of others. */
const ofSecondLoad = {
  ObjectDefineProperty(/** @type {object} */ owner, /** @type {PropertyKey} */ key, /** @type {object} */ member) {
    const isDone = library.isLoading() && Object.getOwnPropertyDescriptor(owner, key)?.configurable === false;
    if (isDone) Reflect.defineProperty(owner, key, member);
    return isDone ? owner : require('./primordials').ObjectDefineProperty(owner, key, member);
  },
};

/** @type {(id: string, record: { exports: any }, isAgain: boolean) => void} */
function run(id, record, isAgain) {
  const code = library.code(id) ?? unsupported(`Node's module ${id}`);
  const isOfTests = id === 'test' || id.startsWith('internal/test_runner/');
  /** @type {Scope} */
  const scope = isOfTests ? require('../test/scope') : oursFor('scopes', id);
  const { process: own = processOfLibrary, modules, primordials, WebAssembly } = scope ?? {};
  const usual = id.startsWith('internal/deps/') ? requireOfPackage : requireOfLibrary;
  const requireHere = modules ? (/** @type {string} */ name) => modules[name] ?? usual(name) : usual;
  const changes = isAgain ? { ...ofSecondLoad, ...primordials } : primordials;
  const builtins = changes ? { __proto__: require('./primordials'), ...changes } : require('./primordials');
  code(record.exports, requireHere, record, own, internalBinding, builtins, WebAssembly);
  if (Object.hasOwn(setUps, id)) setUps[id](record.exports);
}

module.exports = { run };
