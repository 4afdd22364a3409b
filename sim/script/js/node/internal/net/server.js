// `net.Server`. Its `listening`, `error` and `close` events are ticks.
'use strict';

const EventEmitter = require('../../events');
const { nodeError } = require('../errors');
const { refuseOptions, refusePrinting } = require('../refusing');
const { describeCode, systemError } = require('../system');
const { nextTick } = require('../tick');
const { describeAddress, ownAddress, portOf, readTarget } = require('./addresses');
const { Listener } = require('./loopback');
const { Socket, acceptedKey } = require('./socket');

class Server extends EventEmitter {
  /** @type {number | undefined} */
  maxConnections;
  /** @type {InstanceType<typeof Listener> | undefined} */
  #listener;
  #options;
  #connections = 0;
  #isReferenced = true;
  /** Counts the calls of `listen` and `close`, each of which drops a lookup that is under way. */
  #calls = 0;

  /**
   * @param {any} [options]
   * @param {any} [onConnection]
   */
  constructor(options, onConnection) {
    super();
    if (typeof options === 'function') [options, onConnection] = [{}, options];
    refuseOptions('net.Server', options, 'blockList');
    this.#options = { ...options };
    if (typeof onConnection === 'function') this.on('connection', onConnection);
  }

  /** @param {...any} values */
  listen(...values) {
    const { options, callback } = readTarget(values);
    refuseOptions('server.listen', options, 'fd handle _handle reusePort ipv6Only');
    if (this.#listener) {
      const message = 'Listen method has been called more than once without closing.';
      throw nodeError(Error, 'ERR_SERVER_ALREADY_LISTEN', message);
    }
    if (callback) this.once('listening', callback);
    if (options.signal?.aborted) nextTick(() => this.close());
    else if (options.signal) this.once('close', require('../listeners').onAbort(options.signal, () => this.close()));
    require('../first_use').chargeFirstUse('listening');
    const call = ++this.#calls;
    const port = portOf(options.port ?? 0);
    if (options.path && options.port === undefined) {
      this.#bind(options.path);
    } else if (options.host) {
      require('../../dns').lookup(options.host, (/** @type {unknown} */ error, /** @type {string} */ address) => {
        if (call !== this.#calls && host.major >= 20) return;
        if (error) this.emit('error', error);
        else this.#bind(ownAddress(address, port));
      });
    } else {
      this.#bind(ownAddress('::', port));
    }
    return this;
  }

  /** @param {import('./loopback').Address} address */
  #bind(address) {
    if (Listener.isTaken(address)) {
      const { text, details } = describeAddress(address);
      const message = `listen EADDRINUSE: ${describeCode('EADDRINUSE')} ${text}`;
      binding('handles').closeSilently();
      nextTick(() => this.emit('error', systemError(message, 'EADDRINUSE', 'listen', details)));
      return;
    }
    this.#listener = new Listener(address, (endpoint) => this.#admit(endpoint));
    this.#listener.hold.update({ isReferenced: this.#isReferenced });
    nextTick(() => this.#listener && this.emit('listening'));
  }

  /** @param {InstanceType<typeof import('./loopback').Endpoint>} endpoint */
  #admit(endpoint) {
    if (this.#connections >= (this.maxConnections ?? Infinity)) {
      if (host.major >= 18) this.emit('drop', { __proto__: null });
      endpoint.close(() => {});
      return;
    }
    const { allowHalfOpen, noDelay, highWaterMark, pauseOnConnect } = this.#options;
    const onDestroy = () => {
      this.#connections--;
      this.#closeIfIdle();
    };
    const accepted = { endpoint, isPaused: pauseOnConnect, onDestroy };
    const socket = new Socket({ allowHalfOpen, noDelay, highWaterMark, [acceptedKey]: accepted });
    this.#connections++;
    socket.server = this;
    this.emit('connection', socket);
  }

  /** @param {(error?: Error) => void} [callback] */
  close(callback) {
    this.#calls++;
    if (typeof callback === 'function') {
      const notRunning = () => callback(nodeError(Error, 'ERR_SERVER_NOT_RUNNING', 'Server is not running.'));
      this.once('close', this.#listener ? callback : notRunning);
    }
    this.#listener?.close();
    this.#listener = undefined;
    this.#closeIfIdle();
    return this;
  }

  async [Symbol.asyncDispose ?? Symbol.for('nodejs.asyncDispose')]() {
    if (this.#listener) await new Promise((resolve) => this.close(resolve));
  }

  /**
   * Hears that an async listener failed, under `captureRejections`.
   * @type {(error: unknown, event: string, ...values: any[]) => void}
   */
  [Symbol.for('nodejs.rejection')](error, event, socket) {
    if (event === 'connection') socket.destroy(error);
    else this.emit('error', error);
  }

  #closeIfIdle() {
    if (!this.#listener && this.#connections === 0) nextTick(() => this.emit('close'));
  }

  get listening() {
    return this.#listener !== undefined;
  }

  address() {
    const address = this.#listener?.address ?? null;
    return typeof address === 'string' ? address : address && { ...address };
  }

  /** @param {(error: null, count: number) => void} callback */
  getConnections(callback) {
    nextTick(callback, null, this.#connections);
    return this;
  }

  ref() {
    this.#isReferenced = true;
    this.#listener?.hold.update({ isReferenced: true });
    return this;
  }

  unref() {
    this.#isReferenced = false;
    this.#listener?.hold.update({ isReferenced: false });
    return this;
  }
}

refusePrinting(Server.prototype);

module.exports = { Server };
