// What `stat`, `statfs` and a listing tell of an entry, as Node's binding hands it over.
'use strict';

const { timesOf } = require('./file_times');
const { kinds } = require('./files');

/** @typedef {InstanceType<typeof import('./files').Entry>} Entry */

const blockSize = 4096;
const [device, nullDevice] = [2049, 259];

/** libuv's number for each kind in a listing. */
const listedTypes = { [kinds.file]: 1, [kinds.folder]: 2, [kinds.link]: 3, [kinds.socket]: 5 };

/** @param {string} identity A number of 48 bits, in which no two entries are likely to meet. */
function inodeOf(identity) {
  let [low, high] = [0x811c9dc5, 0];
  for (let index = 0; index < identity.length; index++) {
    low = Math.imul(low ^ identity.charCodeAt(index), 0x01000193);
    high = (high * 31 + (low >>> 16)) & 0xffff;
  }
  return high * 2 ** 32 + (low >>> 0);
}

/** @param {number} ms */
function timeFields(ms) {
  if (host.major < 12) return [ms];
  // A remainder has a known range, which lets a Date of the sum stay lazy.
  return [Math.floor(ms / 1000), Math.round((((ms % 1000) + 1000) % 1000) * 1000) * 1000];
}

/** @param {number} field */
const bigIntOf = (field) => BigInt(Math.floor(field));

/** @type {(fields: number[], isBig: unknown) => ArrayLike<number | bigint>} A plain array keeps a number lazy. */
function typed(fields, isBig) {
  return isBig ? fields.map((field) => binding('engine').lazily(bigIntOf, field)) : fields;
}

/** @param {Entry} [entry] With none, all is zero. */
function statusOf(entry) {
  if (!entry) return [...Array(10).fill(0), ...[0, 0, 0, 0].flatMap(timeFields)];
  const { kind, mode, uid, gid, size } = entry;
  const folders = entry.isFolder ? entry.names().filter((name) => entry.child(name)?.isFolder) : undefined;
  const links = folders && entry.links > 0 ? 2 + folders.length : entry.links;
  const blocks = kind === kinds.link ? 0 : Math.ceil(size / blockSize) * 8;
  const special = kind === kinds.device ? nullDevice : 0;
  const fields = [device, kind | mode, links, uid, gid, special, blockSize, inodeOf(entry.identity), size, blocks];
  return fields.concat(...timesOf(entry).map(timeFields));
}

/** An ext4 disk of 64 GiB, which is half full. */
function statusOfDisk() {
  const hasFragments = require('../library/shapes').shapeOf('fs').statFsValues.length > 7;
  return [0xef53, blockSize, ...(hasFragments ? [blockSize] : []), 2 ** 24, 2 ** 23, 2 ** 23, 2 ** 22, 2 ** 21];
}

/** @param {any} utils Node's `internal/fs/utils`, which knows bigints only in a typed array. */
function attach(utils) {
  const { BigIntStats, getStatsFromBinding } = utils;
  if (!BigIntStats) return;
  utils.getStatsFromBinding = (/** @type {any[]} */ fields, start = 0) => {
    if (typeof fields[0] !== 'bigint') return getStatsFromBinding(fields, start);
    const times = [10, 12, 14, 16].map((index) => fields[start + index] * 1_000_000_000n + fields[start + index + 1]);
    return new BigIntStats(...fields.slice(start, start + 10), ...times);
  };
}

module.exports = { attach, listedTypes, statusOf, statusOfDisk, typed };
