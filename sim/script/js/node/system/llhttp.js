// llhttp, Node's parser of HTTP, as a source of the parts of messages.
'use strict';

const llhttp = binding('llhttp');

/** As in node/llhttp_bindings.cpp. */
const Part = { begin: 0, url: 1, status: 2, field: 3, value: 4, headEnd: 5, body: 6, end: 7, chunkEdge: 8, extension: 9, method: 10 };

/** llhttp's numbers for what ends a call. */
const Stop = { none: 0, endTooEarly: 14, paused: 21, upgrade: 22, user: 24 };

/** @typedef {{ code: string, reason: string, number: number, position: number }} Fault */

class Llhttp {
  #state;
  #isStrict;
  /** How far the last call has come in its input. */
  position = 0;

  /** @type {Fault | undefined} It stays. */
  fault;

  /**
   * @param {boolean} isForRequests
   * @param {number} [leniency] llhttp's flags.
   */
  constructor(isForRequests, leniency = 0) {
    this.#isStrict = host.major >= 20 && (leniency & 1) === 0;
    this.#state = llhttp.create(isForRequests, leniency & 0xff, this.#isStrict);
  }

  /**
   * Gives each part with its start and end. A caller that stops after a head, a body or an end may go on from `position`.
   * @param {Uint8Array} bytes
   * @returns {Generator<number[], number>} Its result is a `Stop`, or the number of the fault.
   */
  *read(bytes) {
    this.position = 0;
    while (!this.fault) {
      const [stop, position, ...found] = llhttp.parse(this.#state, bytes, this.position, this.#isStrict);
      this.position = position;
      for (let index = 0; index < found.length; index += 3) yield found.slice(index, index + 3);
      if (stop === Stop.none || stop === Stop.upgrade) return stop;
      if (stop !== Stop.paused) this.fault = { ...this.facts(), number: stop, position };
    }
    return this.fault.number;
  }

  facts() {
    return llhttp.describe(this.#state);
  }

  /** @param {unknown} answer To a head: 1 says that no body follows, and 2 that another protocol does. */
  heed(answer) {
    if (answer === 1 || answer === 2) llhttp.skipBody(this.#state, answer === 2);
  }

  /** What the end of the input means now. */
  get atEnd() {
    return /** @type {const} */ (['nothing', 'completes', 'cuts'])[this.fault ? 0 : this.facts().atEnd];
  }
}

module.exports = { Llhttp, Part, Stop };
