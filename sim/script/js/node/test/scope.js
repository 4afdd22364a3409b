// What the modules of Node's `node:test` get in the place of the usual.
'use strict';

const { load } = require('../library/modules');
const process = require('../process/process');
const { NumberedMap } = require('./numbered_map');
const { Events, compose } = require('./report');

/** Only the report has durations, and a reading would make every search inexact. Node 18 takes 0 for no reading. */
const hrtime = { bigint: () => 1n };

/** Before Node 22 the program's path is read as the module loads, and only for the report. */
const ofProcess = { __proto__: null, hrtime, ...(host.major < 22 && { argv: [] }) };

const run = () => unsupported('run of node:test', 'give Tickwise each test file by itself');

/** @param {{ MockTracker: Function }} mocks Node has the method only with an option. */
function refuseModuleMocks({ MockTracker }) {
  const value = () => unsupported('mock.module', "pass the stand-in as an argument, or mock the module's methods");
  if (host.major < 20) return;
  Object.defineProperty(MockTracker.prototype, 'module', { value, configurable: true, writable: true });
}

const modules = {
  __proto__: null,
  async_hooks: require('./tracking'),
  'internal/streams/readable': Events,
  'internal/test_runner/runner': { run },
  stream: { compose },
  get timers() {
    return load('timers'); // The one that `mock.timers` must change.
  },

  // These serve only reporters and module mocks.
  'internal/modules/cjs/loader': { Module: {} },
  'internal/modules/customization_hooks': {},
  'internal/modules/esm/loader': {},
  'internal/test_runner/mock/loader': { constants: {} },
  'internal/test_runner/reporter/rerun': {},
  'internal/test_runner/reporter/spec': {},
  'internal/test_runner/reporter/tap': {},
  worker_threads: {},
};

module.exports = {
  modules,
  primordials: { SafeMap: NumberedMap },
  process: new Proxy(process, { get: (_target, key) => ofProcess[key] ?? process[key] }),
  refuseModuleMocks,
};
