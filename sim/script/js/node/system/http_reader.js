// Gathers the parts of HTTP messages into the calls that Node's parser makes.
'use strict';

const { asBuffer, decode, encodings } = require('../library/bytes');
const { chargeFirstUse } = require('../library/first_use');
const { shapeOf } = require('../library/shapes');
const { onTheWire, presentDate } = require('./http_date');
const { Llhttp, Part } = require('./llhttp');

const slots = shapeOf('http_parser').HTTPParser;

/** Node hands over the headers so far when it has no room for the next. */
const mostHeaders = 31;
const mostExtensionBytes = 16384;

/** @typedef {{ code: string, reason: string, position: number }} Fault */

/** @type {(fault: Fault) => Error} */
function errorOf({ code, reason, position }) {
  return Object.assign(new Error('Parse Error'), { bytesParsed: position, code }, host.major >= 12 && { reason });
}

class HttpReader {
  /** Whether a message is under way, or none has come yet. */
  isBusy = true;
  hasHead = false;
  isPaused = false;
  /** Its parser has been freed, so the rest of the input is nobody's. */
  isAbandoned = false;
  /** Hears when `isBusy` has been set. */
  onTurn = () => {};

  #owner;
  #llhttp;
  #isForRequests;
  #mostHeaderBytes;
  #headerBytes = 0;
  #extensionBytes = 0;
  #url = '';
  #status = '';
  /** @type {string[]} Names and values in turn. */
  #headers = [];
  #hasFlushed = false;
  /** @type {Fault | undefined} */
  #fault;

  /**
   * @param {any} owner It has the callbacks.
   * @param {{ isForRequests: boolean, mostHeaderBytes: number, leniency: number }} options
   */
  constructor(owner, { isForRequests, mostHeaderBytes, leniency }) {
    this.#owner = owner;
    this.#llhttp = new Llhttp(isForRequests, leniency);
    this.#isForRequests = isForRequests;
    this.#mostHeaderBytes = mostHeaderBytes;
  }

  /**
   * Stops where ticks and microtasks run, if no JavaScript has called the parser.
   * @param {Uint8Array} bytes
   * @returns {Generator<void, number | Error>} Its result is how many bytes it has used.
   */
  *read(bytes) {
    if (this.isPaused) return errorOf({ code: 'HPE_PAUSED', reason: 'Paused', position: 0 });
    if (this.#fault) return errorOf(this.#fault);
    for (const [part, start, end] of this.#llhttp.read(bytes)) {
      if (part === Part.body) {
        const body = asBuffer(bytes.slice(start, end));
        this.#call(slots.kOnBody, ...(host.major < 12 ? [body, 0, body.length] : [body]));
        yield;
      } else if (part === Part.end) {
        this.#setBusy(false);
        if (this.#headers.length > 0) yield this.#flush();
        this.#call(slots.kOnMessageComplete);
      } else {
        this.#take(part, bytes, start, end);
      }
      if (this.#fault) return errorOf(this.#fault);
      if (this.isAbandoned) return this.#llhttp.position;
    }
    const { fault, position } = this.#llhttp;
    return fault && !this.#llhttp.failedAfterUpgrade ? errorOf(fault) : position;
  }

  finish() {
    const atEnd = this.#fault || this.isPaused ? 'nothing' : this.#llhttp.atEnd;
    if (atEnd === 'completes') {
      this.#setBusy(false);
      this.#call(slots.kOnMessageComplete);
    }
    if (atEnd !== 'cuts' || this.#llhttp.facts().upgrades) return undefined;
    return errorOf({ code: 'HPE_INVALID_EOF_STATE', reason: 'Invalid EOF state', position: 0 });
  }

  /** @type {(part: number, bytes: Uint8Array, start: number, end: number) => void} */
  #take(part, bytes, start, end) {
    if (part === Part.begin) {
      this.#url = this.#status = '';
      this.#headers = [];
      this.#extensionBytes = 0;
      this.#setBusy(true);
      this.#call(slots.kOnMessageBegin);
    } else if (part === Part.headEnd) {
      this.#endHead();
    } else if (part === Part.chunkEdge) {
      this.#headerBytes = this.#extensionBytes = 0;
    } else if (part === Part.extension) {
      if ((this.#extensionBytes += end - start) <= mostExtensionBytes) return;
      this.#fault = { code: 'HPE_CHUNK_EXTENSIONS_OVERFLOW', reason: 'Chunk extensions overflow', position: end };
    } else if ((this.#headerBytes += end - start) >= this.#mostHeaderBytes) {
      this.#fault = { code: 'HPE_HEADER_OVERFLOW', reason: 'Header overflow', position: end };
    } else {
      this.#addText(part, decode(bytes, encodings.latin1, start, end));
    }
  }

  /** @type {(part: number, text: string) => void} A text may come in pieces. */
  #addText(part, text) {
    if (part === Part.url) {
      this.#url += text;
    } else if (part === Part.status) {
      this.#status += text;
    } else if (this.#headers.length % 2 === (part === Part.field ? 0 : 1)) {
      if (this.#headers.length === 2 * mostHeaders) this.#flush();
      this.#headers.push(text);
    } else {
      this.#headers.push(this.#headers.pop() + text);
    }
  }

  #takeHeaders() {
    return this.#headers.splice(0).map((text, index, all) => {
      if (text === onTheWire && all[index - 1] === 'Date' && !this.#isForRequests) return presentDate();
      return index % 2 === 1 && (text.endsWith(' ') || text.endsWith('\t')) ? text.replace(/[ \t]+$/, '') : text;
    });
  }

  #flush() {
    const url = this.#url;
    this.#url = '';
    this.#hasFlushed = true;
    this.#call(slots.kOnHeaders, this.#takeHeaders(), url);
  }

  #endHead() {
    chargeFirstUse(`parsing an HTTP ${this.#isForRequests ? 'REQUEST' : 'RESPONSE'}`);
    this.hasHead = true;
    this.#headerBytes = 0;
    const { major, minor, method, status, upgrades, keepsAlive } = this.#llhttp.facts();
    const headers = this.#hasFlushed ? this.#flush() : this.#takeHeaders();
    const firstLine = this.#isForRequests
      ? [method, this.#hasFlushed ? undefined : this.#url, undefined, undefined]
      : [undefined, undefined, status, this.#status];
    const answer = this.#call(slots.kOnHeadersComplete, major, minor, headers, ...firstLine, upgrades, keepsAlive);
    this.#llhttp.heed(Number(answer));
  }

  /** @param {boolean} isBusy */
  #setBusy(isBusy) {
    this.isBusy = isBusy;
    this.hasHead = false;
    this.onTurn();
  }

  /** @type {(slot: number | undefined, ...values: unknown[]) => unknown} A callback that throws spoils the parser. */
  #call(slot, ...values) {
    const callback = slot === undefined ? undefined : this.#owner[slot];
    if (typeof callback !== 'function') return undefined;
    let hasThrown = true;
    try {
      const answer = Reflect.apply(callback, this.#owner, values);
      hasThrown = false;
      return answer;
    } finally {
      if (hasThrown) this.#fault = { code: 'HPE_JS_EXCEPTION', reason: 'JS Exception', position: 0 };
    }
  }
}

module.exports = { HttpReader };
