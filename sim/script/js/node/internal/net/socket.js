// `net.Socket`: a Duplex over one end of a loopback connection.
'use strict';

const { Buffer } = require('../../buffer');
const { Duplex, addAbortSignal } = require('../../stream');
const { nodeError } = require('../errors');
const { refuseOptions } = require('../refusing');
const { captureContext, systemError } = require('../system');
const { nextTick } = require('../tick');
const { describeAddress, isIP, ownAddress, portOf, readTarget } = require('./addresses');
const { Endpoint } = require('./loopback');

/** @typedef {(error?: unknown) => void} Done */

/** Node 10's streams neither destroy themselves nor pass a write's error on. */
const isLegacy = host.major < 12;

/** The key of the option by which a server gives a socket its connection. */
const acceptedKey = Symbol('accepted');

/**
 * @typedef {object} Controls What `http` needs of a socket.
 * @property {(isReading: boolean) => void} setReading
 * @property {() => Endpoint | undefined} endpoint
 * @property {(bytes: Uint8Array) => boolean} intercept May take a read before the stream does, and says if it did.
 */

/** @type {WeakMap<object, Controls>} */
const controls = new WeakMap();
const controlsOf = (/** @type {object} */ socket) => controls.get(socket) ?? unsupported('http over another stream');

class Socket extends Duplex {
  connecting = false;
  /** @type {any} */
  server = null;
  bytesRead = 0;
  bytesWritten = 0;
  /** @type {Endpoint | undefined} */
  #endpoint;
  /** @type {any} */
  #remote;
  /** @type {any} */
  #idleTimer;
  #isReading = false;
  #resets = false;
  #noDelay;
  /** @type {(() => void) | undefined} */
  #onDestroy;

  /** @param {Record<any, any>} [options] */
  constructor(options = {}) {
    refuseOptions('net.Socket', options, 'fd handle onread blockList');
    const allowHalfOpen = Boolean(options.allowHalfOpen);
    const { highWaterMark, readableHighWaterMark, writableHighWaterMark } = options;
    const marks = { highWaterMark, readableHighWaterMark, writableHighWaterMark };
    super({ ...marks, allowHalfOpen: allowHalfOpen || isLegacy, emitClose: false, decodeStrings: false });
    this.allowHalfOpen = allowHalfOpen;
    this.#noDelay = Boolean(options.noDelay);
    controls.set(this, {
      setReading: (isReading) => this.#setReading(isReading),
      endpoint: () => this.#endpoint,
      intercept: () => false,
    });
    this.on('end', () => this.#afterEnd());
    if (options.signal) addAbortSignal(options.signal, this);
    const accepted = options[/** @type {any} */ (acceptedKey)];
    if (isLegacy) this.readable = this.writable = Boolean(accepted);
    if (!accepted) return;
    this.#onDestroy = accepted.onDestroy;
    this.#attach(accepted.endpoint);
    this.#remote = accepted.endpoint.remote;
    if (accepted.isPaused) this.readableFlowing = false;
    else this.read(0);
  }

  /** @param {Endpoint} endpoint */
  #attach(endpoint) {
    this.#endpoint = endpoint;
    this.#isReading = false;
    endpoint.delaysWrites &&= !this.#noDelay;
    endpoint.reader = { data: (bytes) => this.#receive(bytes), end: (error) => this.#receiveEnd(error) };
  }

  /** @param {...any} values */
  connect(...values) {
    const { options, callback } = readTarget(values);
    refuseOptions('net.connect', options, 'localAddress localPort lookup');
    if (this.#endpoint) unsupported('connecting a socket that is connected');
    if (callback) this.once('connect', callback);
    const port = options.path ? 0 : portOf(options.port);
    Reflect.deleteProperty(this, 'write');
    this._undestroy();
    this.#attach(new Endpoint());
    this.#idleTimer?.refresh();
    this.connecting = true;
    if (isLegacy) this.writable = true;
    const name = options.host || 'localhost';
    if (options.path) this.#reach(options.path);
    else if (isIP(name)) nextTick(() => this.#reach(ownAddress(name, port)));
    else this.#lookUp(name, port, options.family);
    return this;
  }

  /**
   * @param {string} name
   * @param {number} port
   * @param {unknown} family
   */
  #lookUp(name, port, family) {
    require('../../dns').lookup(name, { family }, (/** @type {unknown} */ error, /** @type {string} */ address) => {
      if (this.connecting || host.major < 20) this.emit('lookup', error, address, address && isIP(address), name);
      if (!this.connecting) return;
      if (error) return void nextTick(() => this.destroy(error));
      this.#idleTimer?.refresh();
      this.#reach(ownAddress(address, port));
    });
  }

  /** @param {import('./loopback').Address} target */
  #reach(target) {
    if (!this.connecting) return;
    const own = { '0.0.0.0': '127.0.0.1', '::': '::1' }[target['address']];
    const { text, details } = describeAddress(target);
    const attempt = [details.address, details.port, isIP(details.address) || undefined];
    if (host.major >= 20) this.emit('connectionAttempt', ...attempt);
    this.#endpoint?.connect(own ? ownAddress(own, target['port']) : target, (code) => {
      this.connecting = false;
      if (!code) return this.#afterConnect();
      const error = systemError(`connect ${code} ${text}`, code, 'connect', details);
      if (host.major >= 20) this.emit('connectionAttemptFailed', ...attempt, error);
      return this.destroy(error);
    });
  }

  #afterConnect() {
    if (isLegacy) this.readable = true;
    this.#remote = this.#endpoint?.remote;
    this.#idleTimer?.refresh();
    this.emit('connect');
    this.emit('ready');
    if (!this.isPaused()) this.read(0);
  }

  /** @param {boolean} isReading */
  #setReading(isReading) {
    if (this.#isReading === isReading) return;
    this.#isReading = isReading;
    this.#endpoint?.setReading(isReading);
  }

  _read() {
    if (this.pending) this.once('connect', () => this._read());
    else this.#setReading(true);
  }

  /** @param {Uint8Array} bytes */
  #receive(bytes) {
    this.bytesRead += bytes.length;
    this.#idleTimer?.refresh();
    if (!controlsOf(this).intercept(bytes) && !this.push(bytes)) this.#setReading(false);
  }

  /** @param {import('../system').SystemCode} [code] */
  #receiveEnd(code) {
    this.#idleTimer?.refresh();
    if (code) {
      this.destroy(systemError(`read ${code}`, code, 'read'));
    } else {
      this.push(null);
      this.read(0);
    }
  }

  #afterEnd() {
    if (!this.allowHalfOpen) this.write = this.#writeAfterEnd;
    if (!isLegacy) return;
    if (!this.allowHalfOpen && this.writable) this.end();
    if (!this.writable && !this.destroyed && !this.writableLength) this.destroy();
  }

  /** @param {...any} values */
  #writeAfterEnd(...values) {
    if (!isLegacy && !this.writableEnded) return super.write(...values);
    const error = Object.assign(new Error('This socket has been ended by the other party'), { code: 'EPIPE' });
    if (isLegacy) this.emit('error', error);
    if (typeof values.at(-1) === 'function') nextTick(values.at(-1), error);
    if (!isLegacy) this.destroy(error);
    return false;
  }

  /**
   * @param {string | Uint8Array} chunk
   * @param {string} encoding
   * @param {Done} done
   */
  _write(chunk, encoding, done) {
    this._writev([{ chunk, encoding }], done);
  }

  /**
   * @param {{ chunk: string | Uint8Array, encoding: string }[]} writes
   * @param {Done} done
   */
  _writev(writes, done) {
    if (this.connecting) return this.#writeOnceConnected(writes, done);
    const fail = (/** @type {Error} */ error) => (isLegacy ? this.destroy(error, done) : done(error));
    if (!this.#endpoint) return fail(nodeError(Error, 'ERR_SOCKET_CLOSED', 'Socket is closed'));
    this.#idleTimer?.refresh();
    const bytes = Buffer.concat(writes.map(({ chunk, encoding }) => Buffer.from(chunk, encoding)));
    this.bytesWritten += bytes.length;
    const code = this.#endpoint.write(bytes);
    return code ? fail(systemError(`write ${code}`, code, 'write')) : done();
  }

  /** @type {Socket['_writev']} */
  #writeOnceConnected(writes, done) {
    const message = 'Socket closed before the connection was established';
    const fail = () => done(nodeError(Error, 'ERR_SOCKET_CLOSED_BEFORE_CONNECTION', message));
    if (!isLegacy) this.once('close', fail);
    this.once('connect', () => this.off('close', fail)._writev(writes, done));
  }

  /** @param {Done} done */
  _final(done) {
    if (isLegacy ? this.pending : this.connecting) return void this.once('connect', () => this._final(done));
    if (!this.#endpoint) return done();
    return this.#endpoint.shutDown(() => {
      done();
      if (isLegacy && !this.destroyed && (!this.readable || this._readableState.ended)) this.destroy();
    });
  }

  /**
   * @param {unknown} error
   * @param {Done} done
   */
  _destroy(error, done) {
    const endpoint = this.#endpoint;
    this.#endpoint = undefined;
    this.connecting = false;
    if (isLegacy) this.readable = this.writable = false;
    this.#idleTimer?.close();
    endpoint?.close(() => this.emit('close', Boolean(error)), this.#resets);
    done(error);
    if (!endpoint && !isLegacy) nextTick(() => this.emit('close'));
    this.#onDestroy?.();
  }

  destroySoon() {
    if (this.writable) this.end();
    if (this._writableState.finished) this.destroy();
    else this.once('finish', () => this.destroy());
  }

  resetAndDestroy() {
    if (this.connecting) return this.once('connect', () => this.resetAndDestroy());
    this.#resets = true;
    return this.destroy();
  }

  /**
   * @param {number} delay
   * @param {() => void} [callback]
   */
  setTimeout(delay, callback) {
    if (this.destroyed) return this;
    require('../validate').validateNumber(delay, 'msecs');
    this.timeout = delay;
    this.#idleTimer?.close();
    this.#idleTimer = delay ? require('../../timers').setTimeout(() => this.emit('timeout'), delay).unref() : undefined;
    if (callback) this[delay ? 'once' : 'off']('timeout', callback);
    return this;
  }

  setNoDelay(noDelay = true) {
    this.#noDelay = noDelay;
    if (this.#endpoint) this.#endpoint.delaysWrites = !noDelay;
    return this;
  }

  setKeepAlive() {
    return this;
  }

  ref() {
    return this.#setReferenced(true);
  }

  unref() {
    return this.#setReferenced(false);
  }

  /** @param {boolean} isReferenced */
  #setReferenced(isReferenced) {
    if (this.#endpoint) this.#endpoint.hold.update({ isReferenced });
    else this.once('connect', () => this.#setReferenced(isReferenced));
    return this;
  }

  /** @returns {Partial<import('./loopback').TcpAddress>} */
  address() {
    return typeof this.#endpoint?.local === 'object' ? { ...this.#endpoint.local } : {};
  }

  get pending() {
    return !this.#endpoint || this.connecting;
  }

  get readyState() {
    if (this.connecting) return 'opening';
    if (this.readable) return this.writable ? 'open' : 'readOnly';
    return this.writable ? 'writeOnly' : 'closed';
  }

  get bufferSize() {
    return this.#endpoint && this.writableLength;
  }

  static {
    for (const [suffix, field] of Object.entries({ Address: 'address', Family: 'family', Port: 'port' })) {
      Object.defineProperty(this.prototype, `local${suffix}`, { get() { return this.address()[field]; } });
      Object.defineProperty(this.prototype, `remote${suffix}`, { get() { return this.#remote?.[field]; } });
    }
  }
}

/**
 * Gives a socket's later events the async context of now.
 * @param {Socket} socket
 */
function adoptContext(socket) {
  const endpoint = controlsOf(socket).endpoint();
  if (endpoint) endpoint.inContext = captureContext();
}

module.exports = { Socket, acceptedKey, adoptContext, controlsOf };
