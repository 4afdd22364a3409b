'use strict';

const { nodeError } = require('../errors');
const { refusing } = require('../refusing');
const { addHeaders, headersSentError } = require('./headers');
const { OutgoingMessage, wire } = require('./outgoing');

/** @type {Record<number, string>} */
const STATUS_CODES = require('builtin-status-codes/browser');

/** Departure: every response bears the date on which the run began, so that sending one keeps a search exact. */
const date = new Date(binding('engine').timeOrigin()).toUTCString();

class ServerResponse extends OutgoingMessage {
  statusCode = 200;
  /** @type {string | undefined} */
  statusMessage;
  sendDate = true;
  _sent100 = false; // `stream.finished` knows a response by this.
  #keepAliveTimeout;
  #hadHeaders = false;

  /**
   * @param {any} request
   * @param {number} keepAliveTimeout
   */
  constructor(request, keepAliveTimeout) {
    super();
    this.req = request;
    this.#keepAliveTimeout = keepAliveTimeout;
    this[wire].hasBody = request.method !== 'HEAD';
    this[wire].mayChunk = request.httpVersion !== '1.0';
  }

  _implicitHeader() {
    this.writeHead(this.statusCode);
  }

  /**
   * @param {number} code
   * @param {any} [reason]
   * @param {object} [headers]
   */
  writeHead(code, reason, headers) {
    if (this.headersSent) return this.#writeHeadAgain(code);
    this.#hadHeaders = this.getHeaderNames().length > 0;
    if (!(code >= 100 && code <= 999)) {
      throw nodeError(RangeError, 'ERR_HTTP_INVALID_STATUS_CODE', `Invalid status code: ${code}`);
    }
    this.statusCode = code | 0;
    this.statusMessage = typeof reason === 'string' ? reason : this.statusMessage || STATUS_CODES[code] || 'unknown';
    addHeaders(this, typeof reason === 'string' ? headers : headers ?? reason);
    if ([204, 304].includes(this.statusCode)) this[wire].hasBody = false;
    this[wire].setHead(this, `HTTP/1.1 ${this.statusCode} ${this.statusMessage}`, {
      date: this.sendDate ? date : undefined,
      keepAliveSeconds: this.#keepAliveTimeout ? Math.floor(this.#keepAliveTimeout / 1000) : undefined,
    });
    return this;
  }

  /** @param {number} code Node 18 lets this pass, unless `setHeader` was used. */
  #writeHeadAgain(code) {
    if (host.major >= 20 || this.#hadHeaders) throw headersSentError(host.major >= 20 ? 'write' : 'render');
    if (!this.finished) unsupported('a second writeHead before the end of a response');
    this.statusCode = code;
    return this;
  }
}

Object.assign(ServerResponse.prototype, refusing('response', `assignSocket detachSocket writeContinue
  writeEarlyHints writeInformation writeProcessing`));

module.exports = { STATUS_CODES, ServerResponse };
