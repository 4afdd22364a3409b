// Every run sees the same machine: Linux on four cores, with 8 GiB of memory and no network but the loopback.
'use strict';

const { bytesOf, encodingNamed, present } = require('../library/bytes');
const { variable } = require('../process/environment');
const { user } = require('../system/files');

const cores = 4;
const [model, speed] = ['Intel(R) Xeon(R) CPU @ 2.20GHz', 2200];
const times = { user: 360_000, nice: 0, sys: 120_000, idle: 3_120_000, irq: 0 };
const [type, version, release] = ['Linux', '#1 SMP PREEMPT_DYNAMIC', '6.1.0'];
const [username, homedir, shell] = ['node', '/home/node', '/bin/bash'];
const mac = '00:00:00:00:00:00';
const addresses = [
  { address: '127.0.0.1', netmask: '255.0.0.0', family: 'IPv4', mac, internal: true },
  {
    address: '::1', netmask: 'ffff:ffff:ffff:ffff:ffff:ffff:ffff:ffff', family: 'IPv6', mac, scopeid: 0, internal: true,
  },
];

let priority = 0;

/** @type {(context: object, code: string, syscall: string) => number} */
function failIn(context, code, syscall) {
  const [errno, message] = require('../system/file_requests').describe(code);
  Object.assign(context, { errno, code, message, syscall });
  return errno;
}

/** @param {number} pid */
const isOwn = (pid) => pid === 0 || pid === require('../process/process').pid;

module.exports = {
  getAvailableParallelism: () => cores,
  getCPUs: () =>
    Array.from({ length: cores }, () =>
      host.major < 12 ? { model, speed, times: { ...times } } : [model, speed, ...Object.values(times)]).flat(),
  getFreeMem: () => 4 * 2 ** 30,
  getHomeDirectory: () => variable('HOME') ?? homedir,
  getHostname: () => 'localhost',
  getInterfaceAddresses: () =>
    host.major < 12
      ? { lo: addresses.map((entry) => ({ ...entry })) }
      : addresses.flatMap(({ address, netmask, family, scopeid }) =>
        ['lo', address, netmask, family, mac, true, scopeid ?? -1]),
  getLoadAvg: (/** @type {Float64Array} */ loads) => void loads.fill(0.5),
  getOSInformation: () => [type, version, release, 'x86_64'],
  getOSRelease: () => release,
  getOSType: () => type,
  getPriority: (/** @type {number} */ pid, /** @type {object} */ context) =>
    isOwn(pid) ? priority : void failIn(context, 'ESRCH', 'uv_os_getpriority'),
  getTotalMem: () => 8 * 2 ** 30,
  getUptime: () => 3600 + Math.floor(binding('engine').now('os.uptime') / 10) / 100,
  /** @param {{ encoding?: unknown } | null} options */
  getUserInfo(options) {
    const encoding = options?.encoding;
    const show = (/** @type {string} */ text) =>
      (encodingNamed(encoding) === 1 ? text : present(bytesOf(text), encoding));
    const info = { uid: user, gid: user, username: show(username), homedir: show(homedir), shell: show(shell) };
    return host.major < 20 ? info : { __proto__: null, ...info };
  },
  /** @type {(pid: number, wanted: number, context: object) => number} Only root may raise a priority. */
  setPriority(pid, wanted, context) {
    if (!isOwn(pid) || wanted < priority) return failIn(context, isOwn(pid) ? 'EACCES' : 'ESRCH', 'uv_os_setpriority');
    priority = wanted;
    return 0;
  },
};
