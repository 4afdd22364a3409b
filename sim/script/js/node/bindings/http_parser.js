'use strict';

const { asBuffer, viewOf } = require('../library/bytes');
const { shapeOf } = require('../library/shapes');
const { HttpReader } = require('../system/http_reader');
const { insideOf } = require('../system/stream_handle');

const engine = binding('engine');

const { REQUEST, kOnExecute, kLenientAll = 7 } = shapeOf('http_parser').HTTPParser;

const usualHeaderBytes = host.major < 12 ? 8192 : 16384;

/**
 * @typedef {InstanceType<typeof HttpReader>} Reader
 * @typedef {Map<HTTPParser, { reader: Reader, since?: number }>} Connections By the start of their last message.
 * `since` is that time, while the message is under way and has not expired.
 */

/** @type {(list: ConnectionsList) => Connections} */
let connectionsOf;

class ConnectionsList {
  /** @type {Connections} */
  #connections = new Map();

  static {
    connectionsOf = (list) => list.#connections;
  }

  /** @param {(state: { reader: Reader, since?: number }) => boolean} test */
  #those(test) {
    return [...this.#connections].filter(([, state]) => test(state)).map(([parser]) => parser);
  }

  all() {
    return [...this.idle(), ...this.#those(({ reader }) => reader.isBusy)];
  }

  idle() {
    return this.#those(({ reader }) => !reader.isBusy);
  }

  active() {
    return this.#those(({ since }) => since !== undefined);
  }

  /** @type {(forHead: number, forWhole: number) => HTTPParser[]} In milliseconds, and 0 for no limit. */
  expired(forHead, forWhole) {
    const [short, long] = forWhole > 0 && forHead > forWhole ? [forWhole, forHead] : [forHead, forWhole];
    return this.#those((state) => {
      const limit = (!state.reader.hasHead && short) || long;
      if (state.since === undefined || !limit || engine.stamp('a request timeout') - state.since <= limit) return false;
      state.since = undefined;
      return true;
    });
  }
}

class HTTPParser {
  /** @type {Reader | undefined} */
  #reader;
  /** @type {Connections | undefined} */
  #connections;
  /** @type {object | undefined} The handle that it reads by itself. */
  #consumed;
  /** @type {Uint8Array | undefined} */
  #current;
  #context;

  /** @param {number} [type] Only on Node 10. */
  constructor(type) {
    if (host.major < 12) this.#start(type, 0, 0);
  }

  /** @type {(type: unknown, mostHeaderBytes: number, leniency: number) => Reader} */
  #start(type, mostHeaderBytes, leniency) {
    this.#context = engine.asyncContext();
    const options = { isForRequests: type === REQUEST, mostHeaderBytes: mostHeaderBytes || usualHeaderBytes, leniency };
    return (this.#reader = new HttpReader(this, options));
  }

  /** @type {(type: number, resource: object, mostHeaderBytes?: number, leniency?: number, list?: any) => void} */
  initialize(type, _resource, mostHeaderBytes = 0, leniency = 0, list = undefined) {
    const reader = this.#start(type, mostHeaderBytes, leniency);
    const connections = (this.#connections = list ? connectionsOf(list) : undefined);
    if (!connections) return;
    reader.onTurn = () => {
      if (reader.isBusy) connections.delete(this);
      connections.set(this, { reader, since: reader.isBusy ? engine.stamp('a request timeout') : undefined });
    };
    reader.onTurn();
  }

  /** @type {(type: number, isReused: boolean, isLenient: boolean) => void} */
  reinitialize(type, _isReused, isLenient) {
    this.#start(type, 0, isLenient ? kLenientAll : 0);
  }

  /** @type {<Result>(action: () => Result) => Result} */
  #inContext(action) {
    const outer = engine.asyncContext();
    engine.setAsyncContext(this.#context);
    const result = action();
    engine.setAsyncContext(outer);
    return result;
  }

  /** @param {ArrayBufferView} data */
  execute(data) {
    const steps = this.#reader?.read(viewOf(data));
    return this.#inContext(() => {
      for (;;) {
        const step = steps?.next() ?? { done: true, value: 0 };
        if (step.done) return step.value;
      }
    });
  }

  finish() {
    return this.#inContext(() => this.#reader?.finish());
  }

  /** @param {object} handle */
  consume(handle) {
    const inside = insideOf(handle);
    this.#consumed = handle;
    inside.consumer = (bytes) => this.#reader && this.#advance(this.#reader.read(bytes), bytes, inside.endpoint);
  }

  /**
   * No JavaScript is beneath a parser that reads by itself, so ticks and microtasks run after each piece of a body.
   * @type {(steps: Generator<void, unknown>, bytes: Uint8Array, endpoint: any) => void}
   */
  #advance(steps, bytes, endpoint) {
    engine.setAsyncContext(this.#context);
    const { done, value } = steps.next();
    if (!done) return void endpoint.continueWith(() => this.#advance(steps, bytes, endpoint));
    this.#current = bytes;
    this[kOnExecute]?.(value);
    this.#current = undefined;
  }

  unconsume() {
    if (this.#consumed) insideOf(this.#consumed).consumer = undefined;
    this.#consumed = undefined;
  }

  getCurrentBuffer() {
    return asBuffer(this.#current?.slice() ?? new Uint8Array(0));
  }

  pause() {
    if (this.#reader) this.#reader.isPaused = true;
  }

  resume() {
    if (this.#reader) this.#reader.isPaused = false;
  }

  remove() {
    if (this.#reader) this.#reader.onTurn = () => {};
    this.#connections?.delete(this);
    this.#connections = undefined;
  }

  /** A parser that waits to be used again keeps nothing of its past, which would keep paths of a search apart. */
  free() {
    if (this.#reader) this.#reader.isAbandoned = true;
    this.#reader = this.#context = undefined;
  }

  close() {
    this.unconsume();
  }

  getAsyncId() {
    return 1;
  }
}

if (host.major >= 12) Reflect.deleteProperty(HTTPParser.prototype, 'reinitialize');

module.exports = { ConnectionsList, HTTPParser };
