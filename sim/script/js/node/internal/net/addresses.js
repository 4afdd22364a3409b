// Addresses and ports as `net` takes them. Only this machine's own can be reached.
'use strict';

const { invalidArgType, nodeError } = require('../errors');

const isIPv4 = (/** @type {unknown} */ text) => /^((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(?!$)|$)){4}$/.test(`${text}`);

/** @param {unknown} text */
function isIPv6(text) {
  const halves = `${text}`.replace(/(?<=:)[\d.]+$/, (tail) => (isIPv4(tail) ? '0:0' : tail)).split('::');
  const groups = halves.flatMap((half) => (half === '' ? [] : half.split(':')));
  const isComplete = halves.length === 1 ? groups.length === 8 : halves.length === 2 && groups.length < 8;
  return isComplete && groups.every((group) => /^[\da-f]{1,4}$/i.test(group));
}

const isIP = (/** @type {unknown} */ text) => (isIPv4(text) ? 4 : isIPv6(text) ? 6 : 0);

/**
 * @param {string} address
 * @param {number} port
 */
function ownAddress(address, port) {
  if (!/^(127\.[\d.]+|0\.0\.0\.0|::1?)$/.test(address)) unsupported(`the address ${address}, which is not loopback`);
  return { address, family: `IPv${isIP(address)}`, port };
}

/** @param {unknown} port */
function portOf(port) {
  if (typeof port !== 'number' && typeof port !== 'string') {
    throw invalidArgType('options.port', ['number', 'string'], port);
  }
  if (Number(port) === (Number(port) & 0xffff)) return Number(port);
  throw nodeError(RangeError, 'ERR_SOCKET_BAD_PORT', `Port should be >= 0 and < 65536. Received ${port}.`);
}

/**
 * The arguments of `connect` and `listen`: options, a path, or a port and perhaps a host; then perhaps a callback.
 * @param {any[]} values
 * @returns {{ options: Record<string, any>, callback?: () => void }}
 */
function readTarget(values) {
  const [first, second] = values;
  const callback = typeof values.at(-1) === 'function' ? values.at(-1) : undefined;
  if (typeof first === 'object' && first !== null) return { options: first, callback };
  if (typeof first === 'string' && !(Number(first) >= 0)) return { options: { path: first }, callback };
  const port = first === callback ? undefined : first;
  return { options: { port, host: typeof second === 'string' ? second : undefined }, callback };
}

/** @param {import('./loopback').Address} address */
function describeAddress(address) {
  if (typeof address === 'string') return { text: address, details: { address } };
  return { text: `${address.address}:${address.port}`, details: { address: address.address, port: address.port } };
}

module.exports = { describeAddress, isIP, isIPv4, isIPv6, ownAddress, portOf, readTarget };
