// The `WebAssembly` of Node's undici, whose one module is llhttp.
'use strict';

const { encode, encodings } = require('../library/bytes');
const { chargeFirstUse } = require('../library/first_use');
const { Llhttp, Part, Stop } = require('./llhttp');

/** The memory has the reason for a fault, and then the one buffer that undici asks for. */
const reasonAt = 1;
const inputAt = 128;

const spanCallbacks = {
  [Part.status]: 'wasm_on_status',
  [Part.field]: 'wasm_on_header_field',
  [Part.value]: 'wasm_on_header_value',
  [Part.body]: 'wasm_on_body',
};

/** @type {Record<number, [stop: number, reason: string]>} llhttp's error for a callback that fails, and its reason. */
const callbackFaults = {
  [Part.begin]: [16, '`on_message_begin` callback error'],
  [Part.headEnd]: [17, 'User callback error'],
  [Part.end]: [18, '`on_message_complete` callback error'],
};

/** @type {(part: number) => [stop: number, reason: string]} */
const faultIn = (part) => callbackFaults[part] ?? [Stop.user, ''];

/** @typedef {{ llhttp: InstanceType<typeof Llhttp>, stop: number, reason: string, position: number }} Parser */

class Instance {
  /**
   * @param {unknown} _module
   * @param {{ env: Record<string, (...values: unknown[]) => number> }} imports
   */
  constructor(_module, { env }) {
    const memory = { buffer: new ArrayBuffer(inputAt) };

    /** @type {(parser: Parser, part: number, start?: number, end?: number) => number} */
    function tell(parser, part, start = 0, end = 0) {
      if (part in spanCallbacks) return env[spanCallbacks[part]](parser, inputAt + start, end - start);
      if (part === Part.begin) return env.wasm_on_message_begin(parser);
      if (part === Part.end) return env.wasm_on_message_complete(parser);
      if (part !== Part.headEnd) return 0;
      chargeFirstUse('parsing an HTTP RESPONSE');
      const { status, upgrades, keepsAlive } = parser.llhttp.facts();
      const answer = env.wasm_on_headers_complete(parser, status, Number(upgrades), Number(keepsAlive));
      parser.llhttp.heed(answer);
      return answer === 1 || answer === 2 ? 0 : answer;
    }

    /** @type {(parser: Parser, part: number, answer: number) => number} */
    function halt(parser, part, answer) {
      [parser.stop, parser.reason] = answer === Stop.paused ? [answer, ''] : faultIn(part);
      return parser.stop;
    }

    /** @type {(parser: Parser, at: number, size: number) => number} */
    function execute(parser, at, size) {
      if (parser.stop) return parser.stop;
      const input = new Uint8Array(memory.buffer, at, size);
      const parts = parser.llhttp.read(input.slice());
      input.fill(0); // What was last read would keep paths of a search apart.
      for (;;) {
        const { done, value } = parts.next();
        parser.position = parser.llhttp.position;
        parser.reason = parser.llhttp.fault?.reason ?? '';
        if (done) return (parser.stop = value);
        const answer = tell(parser, value[0], value[1], value[2]);
        if (answer) return halt(parser, value[0], answer);
      }
    }

    /** @param {Parser} parser */
    function finish(parser) {
      const atEnd = parser.stop ? 'nothing' : parser.llhttp.atEnd;
      if (atEnd === 'cuts') parser.reason = 'Invalid EOF state';
      return atEnd === 'completes' ? tell(parser, Part.end) : atEnd === 'cuts' ? Stop.endTooEarly : Stop.none;
    }

    // undici only passes a parser's address on, so it can be the parser itself.
    this.exports = {
      free() {},
      llhttp_alloc: () => ({ llhttp: new Llhttp(false), stop: Stop.none, reason: '', position: 0 }),
      llhttp_execute: execute,
      llhttp_finish: finish,
      llhttp_free() {},
      llhttp_get_error_pos: (/** @type {Parser} */ parser) => inputAt + parser.position,
      llhttp_get_error_reason(/** @type {Parser} */ { reason }) {
        new Uint8Array(memory.buffer).set(encode(`${reason}\0`, encodings.latin1), reasonAt);
        return reason ? reasonAt : 0;
      },
      llhttp_resume(/** @type {Parser} */ parser) {
        if (parser.stop === Stop.paused) parser.stop = Stop.none;
      },
      malloc(/** @type {number} */ size) {
        memory.buffer = new ArrayBuffer(inputAt + size);
        return inputAt;
      },
      memory,
    };
  }
}

module.exports = {
  Instance,
  Module: class Module {},
  instantiate: async (/** @type {unknown} */ module, /** @type {any} */ imports) => new Instance(module, imports),
};
