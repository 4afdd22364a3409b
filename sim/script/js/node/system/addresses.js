// The machine's own addresses, its free ports, and who listens where.
'use strict';

/**
 * @typedef {{ address: string, family: string, port: number }} TcpAddress
 * @typedef {TcpAddress | string} Address A string is a Unix socket: its file's identity, or its abstract name.
 * @typedef {{ address: Address, isIPv6Only?: boolean, offer(endpoint: any): void }} Listening
 */

/** @type {Map<number | string, Listening[]>} By port or path. */
const listeners = new Map();
let lastPort = 40000;

const keyOf = (/** @type {Address} */ address) => (typeof address === 'string' ? address : address.port);

function freePort() {
  do lastPort = lastPort < 60999 ? lastPort + 1 : 32768;
  while (listeners.has(lastPort));
  return lastPort;
}

/**
 * Refuses an address of any other machine or interface.
 * @type {(text: string, version: number, port: number) => TcpAddress | undefined} Undefined if it is malformed.
 */
function ownAddress(text, version, port) {
  let address = text;
  if (!(version === 4 ? ['127.0.0.1', '0.0.0.0'] : ['::', '::1']).includes(text)) {
    const { formatIp, parseIp } = require('./ip');
    const number = parseIp(String(text), version);
    if (number === undefined) return undefined;
    address = formatIp(number, version);
    if (!/^((::ffff:)?127\.[\d.]+|::1?)$/.test(address)) {
      unsupported(`the address ${text}, which is not loopback,`, 'start a server in the program, and use localhost');
    }
  }
  return { address, family: `IPv${version}`, port };
}

/** @type {(listener: Listening, wanted: Address) => boolean} They have the same port or path. */
function serves({ address: own, isIPv6Only }, wanted) {
  if (typeof own === 'string' || typeof wanted === 'string') return true;
  const [mine, theirs] = [own, wanted].map(({ address }) => address.replace('::ffff:', ''));
  const isIPv4 = theirs.includes('.');
  return mine === theirs || (mine === '::' && !(isIPv4 && isIPv6Only)) || (mine === '0.0.0.0' && isIPv4);
}

/** @param {Address} address */
const listenerAt = (address) => listeners.get(keyOf(address))?.find((one) => serves(one, address));

/** @type {(address: Address, isIPv6Only?: boolean) => boolean} */
function isTaken(address, isIPv6Only) {
  const wanted = { address, isIPv6Only, offer() {} };
  return listeners.get(keyOf(address))?.some((one) => serves(one, address) || serves(wanted, one.address)) ?? false;
}

/** @param {Listening} listener */
function register(listener) {
  const key = keyOf(listener.address);
  listeners.set(key, [...(listeners.get(key) ?? []), listener]);
}

/** @param {Listening} listener */
function unregister(listener) {
  const key = keyOf(listener.address);
  const others = listeners.get(key)?.filter((one) => one !== listener) ?? [];
  if (others.length > 0) listeners.set(key, others);
  else listeners.delete(key);
}

/** @type {(address: TcpAddress) => TcpAddress} What a connection to or from "any address" has in its place. */
const narrowed = (address) => ({
  ...address,
  address: { '0.0.0.0': '127.0.0.1', '::': '::1' }[address.address] ?? address.address,
});

/** @type {(target: Address, bound?: Address) => Address} The address that a connection comes from. */
function sourceFor(target, bound) {
  if (typeof target === 'string' || typeof bound === 'string') return bound ?? '';
  if (bound) return narrowed(bound);
  return { ...target, address: target.address.replace(/127\..*/, '127.0.0.1'), port: freePort() };
}

module.exports = { freePort, isTaken, listenerAt, narrowed, ownAddress, register, sourceFor, unregister };
