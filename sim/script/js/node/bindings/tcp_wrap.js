'use strict';

const { shapeOf } = require('../library/shapes');
const { freePort, isTaken, narrowed, ownAddress } = require('../system/addresses');
const { StreamHandle, closeHandle, connectionOf, insideOf, startListening, statusOf } =
  require('../system/stream_handle');

const { UV_TCP_IPV6ONLY = 1, UV_TCP_REUSEPORT = 0 } = shapeOf('tcp_wrap').constants;

/** @typedef {import('../system/addresses').TcpAddress} TcpAddress */

/** @type {(address: unknown, into: object, fault: string) => number} */
function tell(address, into, fault) {
  if (address) Object.assign(into, address);
  return address ? 0 : statusOf(fault);
}

class TCP extends StreamHandle {
  #isIPv6Only = false;
  /** libuv keeps quiet about an address in use until the socket is used. */
  #isInUse = false;
  #typeOfService = 0;

  /** @param {unknown} type */
  constructor(type) {
    super(type);
    Object.assign(this, { reading: false, onconnection: null });
  }

  /** @type {(text: string, version: number, port: number, flags?: number) => number} */
  #bind(text, version, port, flags = 0) {
    const { endpoint } = insideOf(this);
    const address = ownAddress(text, version, port);
    if (flags & UV_TCP_REUSEPORT) unsupported('the option reusePort', 'give each server a port of its own');
    if (!address || endpoint.local) return statusOf('EINVAL');
    this.#isIPv6Only = version === 6 && (flags & UV_TCP_IPV6ONLY) !== 0;
    this.#isInUse = isTaken(address, this.#isIPv6Only);
    endpoint.local = { ...address, port: port || freePort() };
    return 0;
  }

  /** @type {(text: string, port: number, flags?: number) => number} */
  bind(text, port, flags) {
    return this.#bind(text, 4, port | 0, flags);
  }

  /** @type {TCP['bind']} */
  bind6(text, port, flags) {
    return this.#bind(text, 6, port | 0, flags);
  }

  listen() {
    const { endpoint, listener, isClosed } = insideOf(this);
    if (isClosed || endpoint.remote) return statusOf('EINVAL');
    if (!endpoint.local) this.#bind('0.0.0.0', 4, 0);
    const local = /** @type {TcpAddress} */ (endpoint.local);
    if (!listener && (this.#isInUse || isTaken(local, this.#isIPv6Only))) return statusOf('EADDRINUSE');
    startListening(this, this.#isIPv6Only);
    return 0;
  }

  /** @type {(request: object, address: any) => number} */
  #connect(request, address) {
    const { endpoint, isClosed } = insideOf(this);
    const local = /** @type {TcpAddress | undefined} */ (endpoint.local);
    if (!address || isClosed || (local && local.family !== address.family)) return statusOf('EINVAL');
    if (endpoint.isConnecting) return statusOf('EALREADY');
    if (endpoint.remote) return statusOf('EISCONN');
    if (this.#isInUse) endpoint.failToConnect(connectionOf(this, request), 'EADDRINUSE');
    else endpoint.connect(narrowed(address), connectionOf(this, request));
    return 0;
  }

  /** @type {(request: object, text: string, port: number) => number} */
  connect(request, text, port) {
    return this.#connect(request, ownAddress(text, 4, port | 0));
  }

  /** @type {TCP['connect']} */
  connect6(request, text, port) {
    return this.#connect(request, ownAddress(text, 6, port | 0));
  }

  /** @param {object} into */
  getsockname(into) {
    const { endpoint, isClosed } = insideOf(this);
    return this.#isInUse ? statusOf('EADDRINUSE') : tell(!isClosed && endpoint.local, into, 'EBADF');
  }

  /** @param {object} into */
  getpeername(into) {
    const { endpoint, isClosed } = insideOf(this);
    return tell(!isClosed && endpoint.remote, into, isClosed ? 'EBADF' : 'ENOTCONN');
  }

  /** @param {unknown} done */
  reset(done) {
    if (insideOf(this).endpoint.isShuttingDown) return statusOf('EINVAL');
    closeHandle(this, done, true);
    return 0;
  }

  /** @param {boolean} isOn */
  setNoDelay(isOn) {
    insideOf(this).endpoint.delaysWrites = !isOn;
    return 0;
  }

  /** On loopback a probe is always answered. */
  setKeepAlive() {
    return 0;
  }

  /** @param {number} type */
  setTypeOfService(type) {
    this.#typeOfService = type & ~3; // TCP keeps two bits for itself.
    return 0;
  }

  getTypeOfService() {
    return this.#typeOfService;
  }
}

module.exports = { TCP, TCPConnectWrap: class TCPConnectWrap {} };
