// The header methods of a message that is being sent.
'use strict';

const { Stream } = require('../../stream');
const { nodeError } = require('../errors');

/** @param {string} name */
function validateHeaderName(name) {
  if (typeof name === 'string' && /^[\^`\w!#$%&'*+.|~-]+$/.test(name)) return;
  throw nodeError(TypeError, 'ERR_INVALID_HTTP_TOKEN', `Header name must be a valid HTTP token ["${name}"]`);
}

/**
 * @param {string} name
 * @param {unknown} value
 */
function validateHeaderValue(name, value) {
  if (value === undefined) {
    throw nodeError(TypeError, 'ERR_HTTP_INVALID_HEADER_VALUE', `Invalid value "undefined" for header "${name}"`);
  }
  if (/[^\t\x20-\x7e\x80-\xff]/.test(`${value}`)) {
    throw nodeError(TypeError, 'ERR_INVALID_CHAR', `Invalid character in header content ["${name}"]`);
  }
}

/** @param {string} verb */
const headersSentError = (verb) =>
  nodeError(Error, 'ERR_HTTP_HEADERS_SENT', `Cannot ${verb} headers after they are sent to the client`);

class WithHeaders extends Stream {
  headersSent = false;
  /** @type {Map<string, { name: string, value: any }>} By the name in lower case. */
  #fields = new Map();

  /**
   * @param {string} name
   * @param {unknown} value
   */
  setHeader(name, value) {
    if (this.headersSent) throw headersSentError('set');
    validateHeaderName(name);
    validateHeaderValue(name, value);
    this.#fields.set(name.toLowerCase(), { name, value });
    return this;
  }

  /** @param {Iterable<[string, unknown]>} headers */
  setHeaders(headers) {
    for (const [name, value] of headers) this.setHeader(name, value);
    return this;
  }

  /**
   * @param {string} name
   * @param {unknown} value
   */
  appendHeader(name, value) {
    if (this.headersSent) throw headersSentError('append');
    return this.setHeader(name, this.hasHeader(name) ? [this.getHeader(name), value].flat() : value);
  }

  /** @param {string} name */
  removeHeader(name) {
    if (this.headersSent) throw headersSentError('remove');
    if (/^(connection|transfer-encoding)$/i.test(name)) unsupported(`removing the header ${name}`);
    this.#fields.delete(name.toLowerCase());
  }

  /** @param {string} name */
  getHeader(name) {
    return this.#fields.get(name.toLowerCase())?.value;
  }

  /** @param {string} name */
  hasHeader(name) {
    return this.#fields.has(name.toLowerCase());
  }

  getHeaderNames() {
    return [...this.#fields.keys()];
  }

  getRawHeaderNames() {
    return [...this.#fields.values()].map(({ name }) => name);
  }

  getHeaders() {
    return { __proto__: null, ...Object.fromEntries([...this.#fields].map(([key, { value }]) => [key, value])) };
  }
}

/**
 * @param {WithHeaders} message
 * @param {object | undefined} headers An object, or an array of names and values in turn or in pairs.
 */
function addHeaders(message, headers) {
  if (!Array.isArray(headers)) return void message.setHeaders(Object.entries(headers ?? {}));
  const raw = Array.isArray(headers[0]) ? headers.flat() : headers;
  for (let index = 0; index < raw.length; index += 2) message.appendHeader(raw[index], raw[index + 1]);
}

/** @param {WithHeaders} message */
function headerLines(message) {
  return message.getRawHeaderNames().flatMap((name) => {
    const values = [message.getHeader(name)].flat();
    return (/^cookie$/i.test(name) ? [values.join('; ')] : values).map((value) => `${name}: ${value}`);
  });
}

module.exports = { WithHeaders, addHeaders, headerLines, headersSentError, validateHeaderName, validateHeaderValue };
