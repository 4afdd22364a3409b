// @globals fetch Request Response
'use strict';

const { Headers, bytesOf, defineReaders, settleLater } = require('./body');
const { Origin } = require('./constants');
const { refuseMembers } = require('./refusals');
const { isForeign, isObjectUrl, pageUrl, resourceAt, urlOfFile } = require('./urls');

const loop = binding('loop');

/** @typedef {{ bytes: ArrayBuffer | undefined, origin: number, used: boolean, signal?: any }} Body */

/**
 * A response's body is a private field. A WeakMap's layout would tell a search in which order the responses came.
 * @type {(response: object) => Body | undefined}
 */
let bodyOf;
/** @type {(response: Response, body: Body) => void} */
let setBody;

/**
 * A request has a signal of its own, which aborts only after the listeners of the given one have run.
 * @param {any} signal
 */
const dependentOf = (signal) => signal && require('../shared/abort').AbortSignal.any([signal]);

class Request {
  /**
   * @param {any} resource
   * @param {{ method?: string, headers?: unknown, body?: unknown, signal?: any }} [options]
   */
  constructor(resource, options) {
    const base = resource instanceof Request ? resource : undefined;
    /** @type {string} */
    this.url = base?.url ?? `${resource}`;
    /** @type {string} */
    this.method = (options?.method ?? base?.method ?? 'GET').toUpperCase();
    /** @type {Headers} */
    this.headers = new Headers(options?.headers ?? base?.headers);
    /** @type {any} */
    this.signal = dependentOf(options?.signal ?? base?.signal);
    // Loading the parser takes longer than most programs do.
    const isPlain = !isForeign(this.url) || /^https?:\/\/\w[\w.-]*(?:\/|$)/.test(this.url);
    if (!isPlain && !require('../shared/url').URL.canParse(this.url, pageUrl)) {
      throw new TypeError(`Failed to parse URL from ${this.url}`);
    }
    if (options?.body != null && /^(?:GET|HEAD)$/.test(this.method)) {
      throw new TypeError('Request with GET/HEAD method cannot have body.');
    }
  }
}

refuseMembers(Request.prototype, 'Request', ['body', 'clone', 'text', 'json', 'arrayBuffer', 'blob', 'formData']);

class Response {
  type = 'default';
  url = '';
  redirected = false;
  /** @type {Body} */
  #body;

  static {
    bodyOf = (response) => (#body in response ? response.#body : undefined);
    setBody = (response, body) => void (response.#body = body);
  }

  /**
   * @param {unknown} [content]
   * @param {{ status?: number, statusText?: string, headers?: unknown }} [options]
   */
  constructor(content, options) {
    this.status = options?.status ?? 200;
    if (content != null && [204, 205, 304].includes(this.status)) {
      throw new TypeError('Response with null body status cannot have body');
    }
    this.statusText = options?.statusText ?? '';
    this.ok = this.status >= 200 && this.status < 300;
    this.headers = new Headers(options?.headers);
    this.#body = { bytes: content == null ? undefined : bytesOf(content), origin: Origin.atHand, used: false };
  }

  get bodyUsed() {
    return bodyOf(this)?.used;
  }

  clone() {
    const body = this.#body;
    if (body.used) throw new TypeError("Failed to execute 'clone' on 'Response': Response body is already used");
    const copy = Object.assign(new Response(), this);
    // Both now read from a stream that is being split, which takes a while.
    body.origin = Origin.network;
    copy.#body = { ...body };
    return copy;
  }

  /**
   * @param {unknown} value
   * @param {ConstructorParameters<typeof Response>[1]} [options]
   */
  static json(value, options) {
    return new Response(JSON.stringify(value), { headers: { 'content-type': 'application/json' }, ...options });
  }
}

defineReaders(Response.prototype, ['text', 'json', 'arrayBuffer', 'bytes', 'blob'], (response, convert) => {
  const body = bodyOf(response);
  if (!body || body.used) return Promise.reject(new TypeError('body stream already read'));
  const { bytes, origin, signal } = body;
  if (signal?.aborted) return Promise.reject(signal.reason);
  const result = () => convert(bytes ?? new ArrayBuffer(0));
  if (!bytes && loop.browser() === 'chromium') return Promise.try(result);
  body.used = bytes !== undefined;
  return settleLater((steps) => loop.readBody(steps, origin), result, signal);
});
refuseMembers(Response.prototype, 'Response', ['body', 'formData']);
refuseMembers(Response, 'Response', ['error', 'redirect']);

const networkFailure = () =>
  loop.browser() === 'firefox' ? 'NetworkError when attempting to fetch resource.' : 'Failed to fetch';

/**
 * What the page's server answers.
 * @param {string} url
 */
function answerTo(url) {
  const { origin, bytes, type, file } = resourceAt(url);
  return {
    origin,
    type: isForeign(url) ? 'cors' : 'basic',
    url: file === undefined ? url : urlOfFile(file),
    bytes: bytes ?? bytesOf('Not Found'),
    status: bytes ? 200 : 404,
    statusText: bytes ? 'OK' : 'Not Found',
    headers: { 'content-type': bytes ? type : 'text/plain' },
  };
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
function send({ url, method, signal }) {
  signal?.throwIfAborted();
  const answer = answerTo(url);
  if (method === 'HEAD') answer.bytes = new ArrayBuffer(0);
  const fails = isObjectUrl(url) && answer.status !== 200;
  return settleLater(
    (steps) => loop.fetch(steps, answer.origin),
    () => {
      if (fails) throw new TypeError(networkFailure());
      const response = Object.assign(new Response(null, answer), { type: answer.type, url: answer.url });
      setBody(response, { bytes: answer.bytes, origin: answer.origin, used: false, signal });
      return response;
    },
    signal,
  );
}

/** @type {(resource: unknown, options?: ConstructorParameters<typeof Request>[1]) => Promise<Response>} */
function fetch(resource, options) {
  try {
    return send(new Request(resource, options));
  } catch (error) {
    return Promise.reject(error);
  }
}

module.exports = { Request, Response, answerTo, fetch };
