// `http.Server`, and what it does with each connection.
'use strict';

const { Server: NetServer } = require('../net/server');
const { controlsOf } = require('../net/socket');
const { refuseOptions } = require('../refusing');
const { captureContext } = require('../system');
const { nextTick } = require('../tick');
const { IncomingMessage, connectionReset } = require('./incoming');
const { OutgoingMessage, wire } = require('./outgoing');
const { Parser } = require('./parser');
const { STATUS_CODES, ServerResponse } = require('./response');

/** @typedef {import('./parser').Part} Part */

const rejection = Symbol.for('nodejs.rejection');
const badRequest = 'HTTP/1.1 400 Bad Request\r\nConnection: close\r\n\r\n';

class Connection {
  #server;
  #parser = new Parser('REQUEST');
  #inContext = captureContext();
  /** @type {any} The last request whose head has come. */
  #request;
  /** @type {InstanceType<typeof ServerResponse>[]} Those not yet finished. The first has the socket. */
  #responses = [];
  /** @type {InstanceType<typeof ServerResponse> | undefined} The response that has the socket. */
  #owner;
  #awaitsNextRequest = false;
  #hasFailed = false;

  /**
   * @param {Server} server
   * @param {any} socket
   */
  constructor(server, socket) {
    this.#server = server;
    this.socket = socket;
    if (server.timeout) socket.setTimeout(server.timeout);
    socket.on('timeout', () => this.#timeOut());
    socket.on('data', (/** @type {Uint8Array} */ bytes) => {
      for (const part of this.#parser.read(bytes)) this.#take(part);
    });
    socket.on('error', (/** @type {unknown} */ error) => this.#fail(error));
    socket.on('end', () => this.#receiveEnd());
    socket.on('close', () => this.#abandon());
    socket.on('drain', () => this.#responses[0] && OutgoingMessage.drain(this.#responses[0]));
    socket.on('resume', () => controlsOf(socket).setReading(true));
    socket.on('pause', () => controlsOf(socket).setReading(false));
    controlsOf(socket).intercept = (/** @type {Uint8Array} */ bytes) => {
      if (socket.listenerCount('data') > 1) return false;
      this.#takeAll(this.#parser.read(bytes), controlsOf(socket).endpoint());
      return true;
    };
  }

  get isIdle() {
    return this.#request?.complete === true && this.#responses[0]?.finished !== false;
  }

  /**
   * Node's parser reads the socket by itself, so ticks and microtasks run after each piece of a body.
   * @param {Part[]} parts
   * @param {{ continueWith(step: () => void): void } | undefined} endpoint
   */
  #takeAll(parts, endpoint) {
    const now = parts.splice(0, parts.findIndex((part) => part.body) + 1 || parts.length);
    if (parts.length > 0) endpoint?.continueWith(() => this.#takeAll(parts, endpoint));
    this.#inContext(() => now.forEach((part) => this.#take(part)))();
  }

  /** @param {Part} part */
  #take({ head, body }) {
    if (!head) return IncomingMessage.feed(this.#request, this.socket, body);
    if (this.#awaitsNextRequest) this.socket.setTimeout(this.#server.timeout);
    this.#awaitsNextRequest = false;
    const request = (this.#request = new IncomingMessage(this.socket, head));
    const response = new ServerResponse(request, this.#server.keepAliveTimeout);
    if (request.headers.expect) unsupported('the header Expect');
    response.shouldKeepAlive = head.shouldKeepAlive;
    if (this.#responses.push(response) === 1) this.#assign(response);
    response.on('finish', () => this.#moveOn(response));
    if (host.major >= 20 && request.httpVersion === '1.1' && request.headers.host === undefined) {
      return void response.writeHead(400, { Connection: 'close' }).end();
    }
    return void this.#server.emit('request', request, response);
  }

  #closeResponse = () => this.#owner && OutgoingMessage.close(this.#owner);

  /** @param {InstanceType<typeof ServerResponse>} response */
  #assign(response) {
    this.#owner = response;
    this.socket.on('close', this.#closeResponse);
    OutgoingMessage.assign(response, this.socket);
  }

  /** @param {InstanceType<typeof ServerResponse>} response One that has finished. */
  #moveOn(response) {
    const { keepAliveTimeout } = this.#server;
    this.#responses.shift();
    IncomingMessage.drop(response.req, false);
    this.socket.off('close', this.#closeResponse);
    this.#owner = undefined;
    response[wire].socket = null;
    nextTick(OutgoingMessage.close, response);
    if (response[wire].isLast) {
      this.socket.destroySoon();
    } else if (this.#responses.length > 0) {
      this.#assign(this.#responses[0]);
    } else if (keepAliveTimeout) {
      this.socket.setTimeout(keepAliveTimeout + (host.major >= 20 ? 1000 : 0));
      this.#awaitsNextRequest = true;
    }
  }

  #timeOut() {
    const targets = [this.#request?.complete === false && this.#request, this.#owner, this.#server];
    if (!targets.map((target) => target && target.emit('timeout', this.socket)).includes(true)) this.socket.destroy();
  }

  #receiveEnd() {
    if (this.#parser.finish()) this.socket.end();
    else this.#fail(Object.assign(new Error('Parse Error'), { code: 'HPE_INVALID_EOF_STATE' }));
  }

  /** @param {unknown} error */
  #fail(error) {
    if (this.#hasFailed) return;
    this.#hasFailed = true;
    if (this.#server.emit('clientError', error, this.socket)) return;
    if (this.socket.writable && !this.#owner?.headersSent) this.socket.write(badRequest);
    this.socket.destroy(error);
  }

  #abandon() {
    for (const { req } of this.#responses.splice(0)) req.destroy(connectionReset('aborted'));
  }
}

class Server extends NetServer {
  timeout = 0;
  // Departure: Node looks at these two every 30 seconds, and drops a request that is still arriving.
  headersTimeout = 60_000;
  requestTimeout = 300_000;
  /** @type {Set<Connection>} */
  #connections = new Set();

  /**
   * @param {any} [options]
   * @param {any} [onRequest]
   */
  constructor(options, onRequest) {
    if (typeof options === 'function') [options, onRequest] = [{}, options];
    refuseOptions('http.Server', options, `IncomingMessage ServerResponse connectionsCheckingInterval
      keepAliveTimeoutBuffer optimizeEmptyRequests`);
    super({ allowHalfOpen: true, noDelay: options?.noDelay ?? true, highWaterMark: options?.highWaterMark });
    this.keepAliveTimeout = options?.keepAliveTimeout ?? 5000;
    if (onRequest) this.on('request', onRequest);
    this.on('connection', (/** @type {any} */ socket) => {
      const connection = new Connection(this, socket);
      this.#connections.add(connection);
      socket.on('close', () => this.#connections.delete(connection));
    });
  }

  /** @param {(error?: Error) => void} [callback] */
  close(callback) {
    if (host.major >= 19) this.closeIdleConnections();
    return super.close(callback);
  }

  /** @type {(error: unknown, event: string, ...values: any[]) => void} */
  [rejection](error, event, subject, response) {
    if (event !== 'request') return super[rejection](error, event, subject);
    if (response.headersSent) return response.destroy();
    for (const name of response.getHeaderNames()) response.removeHeader(name);
    response.statusCode = 500;
    return response.end(STATUS_CODES[500]);
  }

  closeAllConnections() {
    for (const { socket } of this.#connections) socket.destroy();
  }

  closeIdleConnections() {
    for (const { socket, isIdle } of this.#connections) if (isIdle) socket.destroy();
  }

  /**
   * @param {number} delay
   * @param {() => void} [callback]
   */
  setTimeout(delay, callback) {
    this.timeout = delay;
    return callback ? this.on('timeout', callback) : this;
  }

  static {
    for (const name of ['httpAllowHalfOpen', 'maxRequestsPerSocket']) {
      const refuse = () => unsupported(`server.${name}`);
      Object.defineProperty(this.prototype, name, { get: refuse, set: refuse });
    }
  }
}

module.exports = { Server };
