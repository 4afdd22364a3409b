'use strict';

const { nativeError } = require('../library/errors');
const { SharedHandle, shapeOf } = require('../library/shapes');
const { formatIp, parseIp } = require('../system/ip');

const { AF_INET } = shapeOf('block_list');

/**
 * @typedef {{ number: bigint, version: number }} Ip
 * @typedef {{ text: string, first: bigint, last: bigint }} Rule
 */

/** @type {(address: SocketAddress) => Ip} */
let ipOf;

const versionOf = (/** @type {number} */ family) => (family === AF_INET ? 4 : 6);
const textOf = (/** @type {Ip} */ { number, version }) => formatIp(number, version);

class SocketAddress extends SharedHandle {
  #ip;
  #facts;

  static {
    ipOf = (address) => address.#ip;
  }

  /**
   * @param {string} text
   * @param {number} port
   * @param {number} family
   * @param {number} flowlabel
   */
  constructor(text, port, family, flowlabel) {
    super();
    const version = versionOf(family);
    const number = parseIp(text, version);
    if (number === undefined) throw nativeError(Error, 'ERR_INVALID_ADDRESS', 'Invalid socket address');
    this.#ip = { number, version };
    this.#facts = { address: textOf(this.#ip), port, family, flowlabel: version === 6 ? flowlabel & 0xfffff : 0 };
  }

  /** @param {object} into */
  detail(into) {
    return Object.assign(into, this.#facts);
  }

  flowlabel() {
    return this.#facts.flowlabel;
  }
}

/** @type {(kind: string, ip: Ip, suffix: string, first: bigint, last: bigint) => Rule} */
const ruleOf = (kind, ip, suffix, first, last) =>
  ({ text: `${kind}: IPv${ip.version} ${textOf(ip)}${suffix}`, first, last });

/** @param {SocketAddress} address */
function single(address) {
  const ip = ipOf(address);
  return ruleOf('Address', ip, '', ip.number, ip.number);
}

/** @type {(start: SocketAddress, end: SocketAddress) => Rule} */
const range = (start, end) =>
  ruleOf('Range', ipOf(start), `-${textOf(ipOf(end))}`, ipOf(start).number, ipOf(end).number);

/** @type {(network: SocketAddress, prefix: number) => Rule} */
function subnet(network, prefix) {
  const ip = ipOf(network);
  const free = (1n << BigInt((ip.version === 4 ? 32 : 128) - prefix)) - 1n;
  return ruleOf('Subnet', ip, `/${prefix}`, ip.number & ~free, ip.number | free);
}

class BlockList extends SharedHandle {
  /** @type {Rule[]} The newest first. */
  #rules = [];

  /** @param {SocketAddress} address */
  addAddress(address) {
    this.#rules.unshift(single(address));
    return true;
  }

  /** @type {(start: SocketAddress, end: SocketAddress) => boolean} */
  addRange(start, end) {
    const rule = range(start, end);
    if (rule.first <= rule.last) this.#rules.unshift(rule);
    return rule.first <= rule.last;
  }

  /** @type {(network: SocketAddress, prefix: number) => void} */
  addSubnet(network, prefix) {
    this.#rules.unshift(subnet(network, prefix));
  }

  /** @param {bigint | undefined} number */
  #has(number) {
    return number !== undefined && this.#rules.some(({ first, last }) => first <= number && number <= last);
  }

  /** @param {SocketAddress} address */
  check(address) {
    return this.#has(ipOf(address).number);
  }

  /** @type {(text: string, family: number) => boolean} */
  checkString(text, family) {
    return this.#has(parseIp(text, versionOf(family)));
  }

  getRules() {
    if (host.major >= 26 && this.#rules.length > 1) unsupported('the order of the rules of a BlockList', 'use `check`');
    return this.#rules.map(({ text }) => text);
  }
}

module.exports = { BlockList, SocketAddress };
