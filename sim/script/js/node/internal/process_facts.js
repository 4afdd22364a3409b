// The part of `process` that has nothing to do with the loop. Every run sees the same machine.
'use strict';

const { wordsOf } = require('../../shared/words');
const { folderOf } = require('./paths');
const state = require('./process_state');

const entry = binding('files').entry();

/** Node's version and libuv's, by host. */
const releases = {
  10: ['10.24.1', '1.34.2'],
  18: ['18.20.8', '1.44.2'],
  20: ['20.20.2', '1.46.0'],
  22: ['22.22.3', '1.52.1'],
  24: ['24.16.0', '1.52.1'],
  26: ['26.10.0', '1.52.1'],
};
const [node, uv] = releases[host.major];

/** @param {Function | null} capture */
function setUncaughtExceptionCaptureCallback(capture) {
  const { invalidArgType, nodeError } = require('./errors');
  if (capture !== null && typeof capture !== 'function') throw invalidArgType('fn', ['Function', 'null'], capture);
  if (capture !== null && state.capture !== null) {
    const message =
      '`process.setupUncaughtExceptionCapture()` was called while a capture callback was already active';
    throw nodeError(Error, 'ERR_UNCAUGHT_EXCEPTION_CAPTURE_ALREADY_SET', message);
  }
  state.capture = capture;
}

const facts = {
  __proto__: null,
  title: 'node',
  version: `v${node}`,
  versions: { node, uv },
  release: { name: 'node' },
  platform: 'linux',
  arch: 'x64',
  pid: 1000,
  ppid: 1,
  get env() {
    return require('./environment').env;
  },
  config: { variables: {} },
  features: {},
  getuid: () => 1000,
  umask: () => 0o022,
  argv: ['/usr/bin/node', entry],
  argv0: 'node',
  execArgv: [],
  execPath: '/usr/bin/node',
  cwd: () => folderOf(entry),
  setUncaughtExceptionCaptureCallback,
  hasUncaughtExceptionCaptureCallback: () => state.capture !== null,
  getBuiltinModule: (/** @type {string} */ name) => require('./builtin_modules').builtinNamed(name),
  kill: (/** @type {number} */ pid, /** @type {string} */ signal) => require('./signals').kill(pid, signal),
  get mainModule() {
    return require('./commonjs').Module.main;
  },
  get stdout() {
    return require('./standard_streams').handOut().stdout;
  },
  get stderr() {
    return require('./standard_streams').handOut().stderr;
  },
};

const unmodelled = `stdin abort binding chdir cpuUsage dlopen execve getActiveResourcesInfo memoryUsage report
  resourceUsage _getActiveHandles _getActiveRequests _tickCallback allowedNodeEnvironmentFlags availableMemory
  constrainedMemory finalization getgid loadEnvFile ref setgid setuid threadCpuUsage unref`;
for (const name of wordsOf(unmodelled)) {
  Object.defineProperty(facts, name, { get: () => unsupported(`process.${name}`) });
}

module.exports = facts;
