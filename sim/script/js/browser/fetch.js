// @globals fetch Request Response
'use strict';

const { Headers, bytesOf, defineReaders, headersWithType, settleLater, typeOf } = require('./body');
const { Origin } = require('./constants');
const { requireWindow } = require('./errors');
const { expose } = require('./interfaces');
const { absoluteUrl, baseUrl, isForeign, isObjectUrl, resourceAt } = require('./urls');

const loop = binding('loop');

/** @typedef {{ bytes?: ArrayBuffer, origin: number, used: boolean, signal?: any, url?: () => string }} Body */

/**
 * A response's body is a private field. A WeakMap's layout would tell a search in which order the responses came.
 * @type {(response: object) => Body | undefined}
 */
let bodyOf;
/** @type {(response: Response, body: Body) => void} */
let setBody;

const settings = {
  cache: 'default', credentials: 'same-origin', integrity: '', keepalive: false, mode: 'cors', redirect: 'follow',
  referrerPolicy: '',
};

/** @type {(request: Request) => { url: string, signal: any }} The URL as it was given, and a signal only if one was. */
let targetOf;

class Request {
  method;
  headers;
  #url;
  #base;
  #signal;
  #options;

  static {
    targetOf = (self) => ({ url: self.#base === baseUrl() ? self.#url : self.url, signal: self.#signal });
    for (const [name, usual] of Object.entries(settings)) {
      const get = /** @this {Request} */ function () {
        return this.#options[name] ?? usual;
      };
      Object.defineProperty(this.prototype, name, { get, configurable: true });
    }
  }

  /**
   * @param {any} resource
   * @param {{ method?: string, headers?: unknown, body?: unknown, signal?: any }} [options]
   */
  constructor(resource, options) {
    const other = resource instanceof Request ? resource : undefined;
    /** @type {string} */
    this.#url = other ? other.#url : `${resource}`;
    /** @type {string} */
    this.#base = other ? other.#base : baseUrl();
    /** @type {Record<string, any>} */
    this.#options = { ...(other && other.#options), ...options };
    /** @type {string} */
    this.method = (options?.method ?? other?.method ?? 'GET').toUpperCase();
    /** @type {Headers} */
    this.headers = headersWithType(options?.headers ?? other?.headers, typeOf(options?.body));
    // A request has a signal of its own, which aborts only after the listeners of the given one have run.
    const signal = options?.signal ?? (other && other.#signal);
    /** @type {any} */
    this.#signal = signal && require('./abort').AbortSignal.any([signal]);
    const isPlain = !isForeign(this.#url) || /^https?:\/\/\w[\w.-]*(?:\/|$)/.test(this.#url);
    if (!isPlain && this.url === undefined) throw new TypeError(`Failed to parse URL from ${this.#url}`);
    if (options?.body != null && /^(?:GET|HEAD)$/.test(this.method)) {
      throw new TypeError('Request with GET/HEAD method cannot have body.');
    }
  }

  get url() {
    return /** @type {string} */ (absoluteUrl(this.#url, this.#base));
  }

  get signal() {
    return (this.#signal ??= require('./abort').createSignal());
  }

  clone() {
    return new Request(this);
  }
}

class Response {
  type = 'default';
  redirected = false;
  status;
  statusText;
  ok;
  headers;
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
    this.headers = headersWithType(options?.headers, typeOf(content));
    this.#body = { bytes: content == null ? undefined : bytesOf(content), origin: Origin.atHand, used: false };
  }

  get url() {
    return this.#body.url?.() ?? '';
  }

  get bodyUsed() {
    return bodyOf(this)?.used;
  }

  clone() {
    const body = this.#body;
    if (body.used) throw new TypeError("Failed to execute 'clone' on 'Response': Response body is already used");
    const copy = Object.assign(new Response(), this, { headers: new Headers(this.headers) });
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
    const headers = headersWithType(options?.headers, 'application/json');
    return new Response(JSON.stringify(value), { ...options, headers });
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

const networkFailure = () =>
  loop.browser() === 'firefox' ? 'NetworkError when attempting to fetch resource.' : 'Failed to fetch';

/**
 * What the page's server answers.
 * @param {string} url
 */
function answerTo(url) {
  const { origin, bytes, type } = resourceAt(url);
  const base = baseUrl();
  const content = bytes ?? bytesOf('Not Found');
  return {
    origin,
    type: isForeign(url) ? 'cors' : 'basic',
    url: () => absoluteUrl(url, base)?.replace(/#.*/s, '') ?? '',
    bytes: content,
    status: bytes ? 200 : 404,
    statusText: bytes ? 'OK' : 'Not Found',
    headers: { 'content-length': `${content.byteLength}`, 'content-type': bytes ? type : 'text/plain' },
  };
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
function send(request) {
  const { url, signal } = targetOf(request);
  signal?.throwIfAborted();
  const answer = answerTo(url);
  if (request.method === 'HEAD') answer.bytes = new ArrayBuffer(0);
  const fails = isObjectUrl(url) && answer.status !== 200;
  return settleLater(
    (steps) => loop.fetch(steps, answer.origin),
    () => {
      if (fails) throw new TypeError(networkFailure());
      const response = Object.assign(new Response(null, answer), { type: answer.type });
      setBody(response, { bytes: answer.bytes, origin: answer.origin, used: false, signal, url: answer.url });
      return response;
    },
    signal,
  );
}

/** @type {(resource: unknown, options?: ConstructorParameters<typeof Request>[1]) => Promise<Response>} */
function fetch(resource, options) {
  try {
    requireWindow(this);
    return send(new Request(resource, options));
  } catch (error) {
    return Promise.reject(error);
  }
}

module.exports = { Request: expose(Request), Response: expose(Response), answerTo, fetch };
