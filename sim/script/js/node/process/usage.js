// What the process uses. Memory and processor time cannot be known, so each figure is a lazy number: a program may
// take, keep and compute with it, and is refused only when it needs the value.
'use strict';

const { wordsOf } = require('../../shared/words');

const loop = binding('process');

/** @param {string} api */
const unknown = (api) => binding('engine').tentatively(() => unsupported(`the value of ${api}`, 'use a fixed value'));

/** @type {(api: string, names: string) => Record<string, number>} */
const figures = (api, names) => Object.fromEntries(wordsOf(names).map((name) => [name, unknown(`${api}().${name}`)]));

/** @param {string} api */
const processorTime = (api) => (/** @type {any} */ since) => {
  if (since) require('../library/modules').load('internal/validators').validateObject?.(since, 'prevValue');
  for (const name of since ? ['user', 'system'] : []) {
    const { errorFor, requireType } = require('../library/errors');
    const [value, path] = [since[name], `prevValue.${name}`];
    requireType(value, path, 'number');
    if (binding('engine').isLazy(value) || (value >= 0 && value <= Number.MAX_SAFE_INTEGER)) continue;
    const { RangeError: Invalid } = require('../library/modules').load('internal/errors').codes.ERR_INVALID_ARG_VALUE;
    throw Invalid ? new Invalid(path, value) : errorFor('ERR_INVALID_OPT_VALUE', path, value);
  }
  return figures(`process.${api}`, 'user system');
};

function getActiveResourcesInfo() {
  if (loop.hasHandlesOrRequests() || require('../system/loopback').hasOpenEndpoint()) {
    unsupported(
      'process.getActiveResourcesInfo beside a handle or a request',
      'call it when only timers and immediates are left',
    );
  }
  return [...Array(loop.referencedTimers()).fill('Timeout'), ...Array(loop.referencedImmediates()).fill('Immediate')];
}

module.exports = {
  availableMemory: () => require('../library/modules').load('os').freemem(),
  constrainedMemory: () => (host.major < 20 ? undefined : 0),
  cpuUsage: processorTime('cpuUsage'),
  figures,
  getActiveResourcesInfo,
  memoryUsage: () =>
    figures('process.memoryUsage', `rss heapTotal heapUsed external ${host.major < 12 ? '' : 'arrayBuffers'}`),
  resourceUsage: () => figures('process.resourceUsage', `userCPUTime systemCPUTime maxRSS sharedMemorySize
    unsharedDataSize unsharedStackSize minorPageFault majorPageFault swappedOut fsRead fsWrite ipcSent ipcReceived
    signalsCount voluntaryContextSwitches involuntaryContextSwitches`),
  rss: () => unknown('process.memoryUsage.rss()'),
  threadCpuUsage: processorTime('threadCpuUsage'),
};
