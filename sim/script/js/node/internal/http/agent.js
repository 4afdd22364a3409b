// `http.Agent`: the connections of a client, by the server that they lead to.
'use strict';

const EventEmitter = require('../../events');
const net = require('../../net');
const { refuseOptions } = require('../refusing');

/**
 * @typedef {object} Customer A request in need of a socket.
 * @property {number | undefined} timeout
 * @property {(socket: any, isReused: boolean) => void} accept
 */

/** The key of the method by which a request asks for a socket. */
const provide = Symbol('provide');

/**
 * @param {Record<string, any[]>} lists
 * @param {string} name
 * @param {unknown} item
 */
function remove(lists, name, item) {
  const rest = lists[name]?.filter((each) => each !== item) ?? [];
  if (rest.length > 0) lists[name] = rest;
  else delete lists[name];
}

class Agent extends EventEmitter {
  defaultPort = 80;
  protocol = 'http:';
  /** @type {Record<string, Customer[]>} */
  requests = Object.create(null);
  /** @type {Record<string, any[]>} */
  sockets = Object.create(null);
  /** @type {Record<string, any[]>} */
  freeSockets = Object.create(null);

  /** @param {Record<string, any>} [options] */
  constructor(options) {
    super();
    refuseOptions('http.Agent', options, 'maxTotalSockets proxyEnv');
    this.options = { noDelay: true, ...options };
    this.keepAlive = Boolean(options?.keepAlive);
    this.maxSockets = options?.maxSockets || Infinity;
    this.maxFreeSockets = options?.maxFreeSockets || 256;
    this.scheduling = options?.scheduling ?? 'lifo';
  }

  /** @param {Record<string, any>} target */
  getName({ host: name, port, path }) {
    return `${name ?? 'localhost'}:${port ?? ''}:${path ? `:${path}` : ''}`;
  }

  /** @param {Record<string, any>} options */
  createConnection(options) {
    return net.connect(options);
  }

  /**
   * @param {Customer} customer
   * @param {Record<string, any>} target The options of `net.connect`.
   */
  [provide](customer, target) {
    const name = this.getName(target);
    const socket = this.freeSockets[name]?.filter((each) => !each.destroyed).at(this.scheduling === 'fifo' ? 0 : -1);
    if (socket) {
      remove(this.freeSockets, name, socket);
      (this.sockets[name] ??= []).push(socket.ref());
      this.#hand(customer, socket, true);
    } else if ((this.sockets[name]?.length ?? 0) < this.maxSockets) {
      this.#hand(customer, this.#connect(customer, target), false);
    } else {
      (this.requests[name] ??= []).push(customer);
    }
  }

  /**
   * @param {Customer} customer
   * @param {any} socket
   * @param {boolean} isReused
   */
  #hand({ accept, timeout }, socket, isReused) {
    accept(socket, isReused);
    if (timeout !== undefined && timeout !== (this.options['timeout'] ?? 0)) socket.setTimeout(timeout);
  }

  /**
   * @param {Customer} customer
   * @param {Record<string, any>} target
   */
  #connect({ timeout }, target) {
    const name = this.getName(target);
    const socket = this.createConnection({ timeout, ...target, ...this.options });
    (this.sockets[name] ??= []).push(socket);
    socket.on('free', (/** @type {number | undefined} */ idleLimit) => this.#free(socket, name, idleLimit));
    socket.on('timeout', () => this.freeSockets[name]?.includes(socket) && socket.destroy());
    socket.on('error', () => {});
    socket.on('close', () => {
      remove(this.sockets, name, socket);
      remove(this.freeSockets, name, socket);
      if (this.requests[name]) this.#free(this.#connect(this.requests[name][0], target), name, 0);
    });
    return socket;
  }

  /**
   * @param {any} socket
   * @param {string} name
   * @param {number} idleLimit How long the server is sure to keep the connection.
   */
  #free(socket, name, idleLimit = Infinity) {
    const next = this.requests[name]?.[0];
    const hasRoom = (this.freeSockets[name]?.length ?? 0) < this.maxFreeSockets;
    if (socket.writable && next) {
      remove(this.requests, name, next);
      this.#hand(next, socket, false);
    } else if (socket.writable && this.keepAlive && hasRoom && idleLimit > 0) {
      const timeout = Math.min(this.options['timeout'] ?? 0, idleLimit);
      if (socket.timeout !== timeout) socket.setTimeout(timeout);
      remove(this.sockets, name, socket);
      (this.freeSockets[name] ??= []).push(socket.unref());
    } else {
      socket.destroy();
    }
  }

  destroy() {
    for (const socket of [...Object.values(this.freeSockets), ...Object.values(this.sockets)].flat()) socket.destroy();
  }
}

module.exports = { Agent, provide };
