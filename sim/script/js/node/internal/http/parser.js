// Turns the bytes of a connection into the parts of HTTP messages, for the caller to act on at its own pace.
'use strict';

const { HTTPParser } = require('http-parser-js');
const { chargeFirstUse } = require('../first_use');

/**
 * @typedef {object} Head
 * @property {number} versionMajor
 * @property {number} versionMinor
 * @property {string[]} headers Names and values in turn.
 * @property {boolean} shouldKeepAlive
 * @property {boolean} upgrade
 * @property {number} [method] An index into `methods`.
 * @property {string} [url]
 * @property {number} [statusCode]
 * @property {string} [statusMessage]
 *
 * @typedef {{ head?: Head, body?: Uint8Array }} Part With neither, the end of a message.
 */

class Parser {
  #parser;
  /** @type {Part[]} */
  #parts = [];

  /** @param {'REQUEST' | 'RESPONSE'} kind */
  constructor(kind, expectsBody = true) {
    this.#parser = Object.assign(new HTTPParser(kind), {
      [HTTPParser.kOnHeadersComplete]: (/** @type {Head} */ head) => {
        if (head.upgrade) unsupported('an HTTP upgrade or CONNECT');
        if (Number(head.statusCode) < 200) unsupported(`the HTTP status ${head.statusCode}`);
        chargeFirstUse(`parsing an HTTP ${kind}`);
        this.#parts.push({ head });
        return expectsBody ? 0 : 1;
      },
      [HTTPParser.kOnHeaders]: () => unsupported('HTTP trailers'),
      [HTTPParser.kOnBody]: (/** @type {Uint8Array} */ body) => void this.#parts.push({ body }),
      [HTTPParser.kOnMessageComplete]: () => void this.#parts.push({}),
    });
  }

  /** @param {Uint8Array} bytes */
  read(bytes) {
    if (this.#parser.execute(bytes) instanceof Error) unsupported('malformed HTTP');
    return this.#parts.splice(0);
  }

  /** The connection has ended. Undefined if that cut a message short. */
  finish() {
    return this.#parser.finish() instanceof Error ? undefined : this.#parts.splice(0);
  }
}

module.exports = { Parser, methods: HTTPParser.methods };
