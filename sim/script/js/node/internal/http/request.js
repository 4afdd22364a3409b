// `http.ClientRequest`, and what it does with its socket until the response has ended.
'use strict';

const { Buffer } = require('../../buffer');
const { addAbortSignal } = require('../../stream');
const { nodeError } = require('../errors');
const { chargeFirstUse } = require('../first_use');
const { adoptContext } = require('../net/socket');
const { refuseOptions } = require('../refusing');
const { captureContext } = require('../system');
const { nextTick } = require('../tick');
const { Agent, provide } = require('./agent');
const { addHeaders } = require('./headers');
const { IncomingMessage, connectionReset, whenClosed } = require('./incoming');
const { OutgoingMessage, failedSockets, wire } = require('./outgoing');
const { Parser } = require('./parser');

/**
 * The options that a call gives: an address, an object, or both.
 * @param {any[]} values
 * @returns {Record<string, any>}
 */
function optionsOf([first, second]) {
  if (typeof first !== 'string' && first?.href === undefined) return { ...first };
  const { protocol, hostname, port, pathname, search } = new (require('../../../shared/url').URL)(first.href ?? first);
  const given = typeof second === 'object' ? second : {};
  return { protocol, hostname: hostname.replace(/^\[|]$/g, ''), port, path: pathname + search, ...given };
}

class ClientRequest extends OutgoingMessage {
  /** @type {any} */
  res = null;
  aborted = false;
  reusedSocket = false;
  /** @type {InstanceType<typeof Parser> | undefined} Until the response is complete or has failed. */
  #parser;
  /** @type {unknown} What `destroy` was given. */
  #cause;
  #hasEnded = false;
  #hearsTimeout = false;

  /** @param {...any} values */
  constructor(...values) {
    super();
    const options = optionsOf(values);
    refuseOptions('http.request', options, 'createConnection localAddress lookup');
    if ((options.protocol ?? 'http:') !== 'http:') {
      const message = `Protocol "${options.protocol}" not supported. Expected "http:"`;
      throw nodeError(TypeError, 'ERR_INVALID_PROTOCOL', message);
    }
    chargeFirstUse('an HTTP request');
    const port = options.port || 80;
    this.agent = options.agent === false ? new Agent() : options.agent ?? require('../../http').globalAgent;
    this.host = options.hostname || options.host || 'localhost';
    this.protocol = 'http:';
    this.method = options.method?.toUpperCase() || 'GET';
    this.path = options.path || '/';
    this.timeout = options.timeout;
    this.shouldKeepAlive = this.agent.keepAlive || Number.isFinite(this.agent.maxSockets);
    this[wire].mayChunk = !['GET', 'HEAD', 'DELETE', 'OPTIONS', 'TRACE'].includes(this.method);
    if (options.signal) addAbortSignal(options.signal, this);
    if (typeof values.at(-1) === 'function') this.once('response', values.at(-1));
    addHeaders(this, options.headers);
    const name = this.host.includes(':') ? `[${this.host}]` : this.host;
    if (!this.hasHeader('host')) this.setHeader('Host', Number(port) === 80 ? name : `${name}:${port}`);
    if (options.auth) this.setHeader('Authorization', `Basic ${Buffer.from(options.auth).toString('base64')}`);
    const inContext = captureContext();
    const accept = (/** @type {any} */ socket, /** @type {boolean} */ isReused) => {
      this.reusedSocket = isReused;
      nextTick(inContext(() => (this.destroyed ? this.#decline(socket) : this.#use(socket))));
    };
    const target = { host: this.host, port, path: options.socketPath, family: options.family };
    this.agent[provide]({ timeout: this.timeout, accept }, target);
  }

  _implicitHeader() {
    this[wire].setHead(this, `${this.method} ${this.path} HTTP/1.1`, { isRequest: true });
  }

  /** @param {any} socket It came after the request was destroyed. */
  #decline(socket) {
    const report = (/** @type {unknown} */ error) => {
      if (error || !this.aborted) this.emit('error', error ?? connectionReset('socket hang up'));
      OutgoingMessage.close(this);
    };
    if (socket.destroyed) return whenClosed(socket, report);
    socket.emit('free', host.major >= 24 && this.shouldKeepAlive ? Infinity : 0);
    return report(this.#cause);
  }

  #listeners = {
    error: (/** @type {unknown} */ error) => {
      failedSockets.add(this.socket);
      this.emit('error', error);
      this.#stopReading();
      this.socket.destroy();
    },
    data: (/** @type {Uint8Array} */ bytes) => {
      for (const part of this.#parser?.read(bytes) ?? []) this.#take(part);
      if (this.res?.complete) this.#stopReading();
    },
    end: () => {
      if (!this.res) this.#hangUp();
      this.#stopReading();
      this.socket.destroy();
    },
    close: () => {
      this.destroyed = true;
      if (!this.res) this.#hangUp();
      else if (!this.res.complete) this.res.destroy(connectionReset('aborted'));
      OutgoingMessage.close(this);
    },
    drain: () => OutgoingMessage.drain(this),
  };

  /** @param {any} socket */
  #use(socket) {
    adoptContext(socket);
    this.#parser = new Parser('RESPONSE', this.method !== 'HEAD');
    for (const [name, listener] of Object.entries(this.#listeners)) socket.on(name, listener);
    if (this.timeout !== undefined || this.agent.options.timeout) this.#hearTimeout(socket);
    OutgoingMessage.assign(this, socket);
  }

  #hangUp() {
    if (failedSockets.has(this.socket)) return;
    failedSockets.add(this.socket);
    this.emit('error', connectionReset('socket hang up'));
  }

  #stopReading() {
    const rest = this.#parser?.finish() ?? [];
    this.#parser = undefined;
    for (const part of rest) this.#take(part);
    for (const name of ['data', 'end', 'drain']) this.socket.off(name, this.#listeners[name]);
  }

  /** @param {import('./parser').Part} part */
  #take({ head, body }) {
    if (!head) return IncomingMessage.feed(this.res, this.socket, body);
    if (this.res) unsupported('two responses to one request');
    this.res = Object.assign(new IncomingMessage(this.socket, head), { req: this });
    this.shouldKeepAlive &&= head.shouldKeepAlive;
    this.res.on('end', () => this.#afterResponse());
    this.on('finish', () => this.shouldKeepAlive && this.#hasEnded && !this.destroyed && this.#keepAlive());
    this.socket.on('timeout', this.#timeOutResponse);
    if (this.aborted || !this.emit('response', this.res)) IncomingMessage.drop(this.res);
  }

  #timeOutResponse = () => this.res.emit('timeout');
  #timeOutRequest = () => this.emit('timeout');

  #afterResponse() {
    const { socket } = this;
    socket.off('timeout', this.#timeOutRequest).off('timeout', this.#timeOutResponse);
    this.#hasEnded = true;
    if (!this.shouldKeepAlive) {
      if (socket.writable) socket.destroySoon();
    } else if (this.writableFinished && !this.res.aborted) {
      this.#keepAlive();
    }
  }

  /** Gives the socket back to the agent. */
  #keepAlive() {
    const { socket } = this;
    const seconds = host.major >= 20 ? /^timeout=(\d+)/.exec(this.res.headers['keep-alive'])?.[1] : undefined;
    if (this.#hearsTimeout) socket.setTimeout(0);
    for (const [name, listener] of Object.entries(this.#listeners)) socket.off(name, listener);
    this.destroyed = true;
    this.res.socket = null;
    nextTick(() => {
      OutgoingMessage.close(this);
      socket.emit('free', seconds && (Number(seconds) - 1) * 1000);
    });
  }

  /** @param {any} socket */
  #hearTimeout(socket) {
    if (!this.#hearsTimeout) socket.once('timeout', this.#timeOutRequest);
    this.#hearsTimeout = true;
  }

  /** @param {(socket: any) => void} action */
  #withSocket(action) {
    if (this.socket) action(this.socket);
    else this.once('socket', action);
  }

  /**
   * @param {number} delay
   * @param {() => void} [callback]
   */
  setTimeout(delay, callback) {
    if (this.#hasEnded) return this;
    if (callback) this.once('timeout', callback);
    this.#withSocket((socket) => {
      this.#hearTimeout(socket);
      if (socket.connecting) socket.once('connect', () => socket.setTimeout(delay));
      else socket.setTimeout(delay);
    });
    return this;
  }

  /** @param {boolean} [noDelay] */
  setNoDelay(noDelay) {
    this.#withSocket((socket) => socket.setNoDelay(noDelay));
  }

  setSocketKeepAlive() {}

  clearTimeout() {
    this.setTimeout(0);
  }

  abort() {
    if (this.aborted) return;
    this.aborted = true;
    nextTick(() => this.emit('abort'));
    this.destroy();
  }

  /** @param {unknown} [error] */
  destroy(error) {
    if (this.destroyed) return this;
    this.destroyed = true;
    if (this.res) IncomingMessage.drop(this.res);
    if (host.major >= 26 && this.writableFinished && this.res?.complete) return this;
    this.#cause = error;
    this.socket?.destroy(error);
    return this;
  }
}

module.exports = { ClientRequest };
