// What is done to a module of Node's library once it has loaded: what Node's start-up does, and our own hooks.
'use strict';

const { internalBinding, onChange } = require('./modules');

/** @type {Record<string, (exports: any) => void>} */
const setUps = {
  __proto__: /** @type {any} */ (null),
  _http_agent({ Agent: { prototype } }) {
    const { addRequest: add } = prototype;
    prototype.addRequest = function addRequest(/** @type {unknown[]} */ ...values) {
      require('./first_use').chargeFirstUse('an HTTP request');
      return Reflect.apply(add, this, values);
    };
  },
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

module.exports = setUps;
