// llhttp, Node's parser of HTTP, as a source of the parts of messages.
'use strict';

const { decode, encode, encodings } = require('../library/bytes');
const { faultIn } = require('./http_strictness');

const llhttp = binding('llhttp');

/** As in node/llhttp_bindings.cpp. */
const Part = {
  begin: 0, url: 1, status: 2, field: 3, value: 4, headEnd: 5, body: 6, end: 7, chunkEdge: 8, extension: 9,
};

/** llhttp's numbers for what ends a call. */
const Stop = { none: 0, endTooEarly: 14, paused: 21, upgrade: 22, user: 24 };

const queryMethod = 46;

class Llhttp {
  #state;
  #isForRequests;
  #isLenient;
  #isStrict;
  #isQuery = false;
  /** @type {string | undefined} What has come since the last head or piece of a body. Undefined between messages. */
  #framing;
  /** How far the last call has come in its input. */
  position = 0;

  /** @type {import('./http_strictness').Fault | undefined} It stays. */
  fault;
  /** Node reports no such fault. */
  failedAfterUpgrade = false;

  /**
   * @param {boolean} isForRequests
   * @param {number} [leniency] llhttp's flags.
   */
  constructor(isForRequests, leniency = 0) {
    this.#isForRequests = isForRequests;
    this.#isLenient = leniency !== 0;
    this.#isStrict = host.major >= 20 && !this.#isLenient;
    this.#state = llhttp.create(isForRequests, leniency & 0xff, this.#isStrict);
  }

  /**
   * Gives each part with its start and end. After a head, a body or an end, `position` is where to go on from.
   * @param {Uint8Array} bytes
   * @returns {Generator<number[], number>} Its result is a `Stop`, or the number of the fault.
   */
  *read(bytes) {
    this.position = 0;
    while (!this.fault) {
      const from = this.position;
      const [stop, position, ...found] = llhttp.parse(this.#state, this.#withoutQuery(bytes), from, this.#isStrict);
      const last = found.at(-3);
      this.position = position;
      const hasFailed = stop !== Stop.none && stop !== Stop.paused && stop !== Stop.upgrade;
      this.#check(bytes, from, last === Part.body ? /** @type {number} */ (found.at(-2)) : position, hasFailed);
      const isEdge = last === Part.headEnd || last === Part.body || last === Part.end;
      if (isEdge) this.#framing = last === Part.end ? undefined : '';
      for (let index = 0; index < found.length - (isEdge && this.fault ? 3 : 0); index += 3) {
        yield found.slice(index, index + 3);
      }
      if (!this.fault && stop !== Stop.paused) return stop;
    }
    return llhttp.numberOf(this.fault.code);
  }

  /** @type {(bytes: Uint8Array) => Uint8Array} llhttp 8 lacks the method QUERY, so it is shown another. */
  #withoutQuery(bytes) {
    if (this.#framing !== undefined || !this.#isForRequests) return bytes;
    const at = this.position;
    this.#isQuery = host.major >= 20 && bytes[at] === 0x51 && decode(bytes, encodings.latin1, at, at + 5) === 'QUERY';
    if (!this.#isQuery) return bytes;
    const copy = bytes.slice();
    copy.set(encode('PATCH', encodings.latin1), at);
    return copy;
  }

  /** @type {(bytes: Uint8Array, start: number, end: number, hasFailed: boolean) => void} llhttp has just read those. */
  #check(bytes, start, end, hasFailed) {
    const stop = hasFailed ? Math.min(end + 1, bytes.length) : end;
    if (stop <= start && !hasFailed) return;
    const more = decode(bytes, encodings.latin1, start, stop);
    const text = this.#framing === undefined ? more.replace(/^[\r\n]+/, '') : this.#framing + more;
    if (text) this.#framing = text;
    const offset = stop - text.length;
    const own = hasFailed ? this.facts() : undefined;
    const fault = faultIn(text, own && { code: own.code, reason: own.reason, position: end - offset }, this.#isLenient);
    if (!fault) return;
    this.position = Math.max(fault.position + offset, 0);
    this.fault = { ...fault, position: this.position };
    this.failedAfterUpgrade = own?.upgrades === true;
  }

  facts() {
    const facts = llhttp.describe(this.#state);
    return this.#isQuery ? { ...facts, method: queryMethod } : facts;
  }

  /** @param {unknown} answer To a head: 1 says that no body follows, and 2 that another protocol does. */
  heed(answer) {
    const status = host.major >= 20 && !this.#isForRequests ? this.facts().status : 0;
    const upgrades = answer === 2 || status === 101;
    if (upgrades || answer === 1 || [100, 102, 103, 204, 304].includes(status)) llhttp.skipBody(this.#state, upgrades);
  }

  /** What the end of the input means now. */
  get atEnd() {
    return /** @type {const} */ (['nothing', 'completes', 'cuts'])[this.fault ? 0 : this.facts().atEnd];
  }
}

module.exports = { Llhttp, Part, Stop };
