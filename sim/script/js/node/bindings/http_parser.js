'use strict';

const { isTracked } = require('../../shared/tracker');
const { asBuffer, viewOf } = require('../library/bytes');
const { shapeOf } = require('../library/shapes');
const { HttpReader } = require('../system/http_reader');
const { insideOf } = require('../system/stream_handle');

const engine = binding('engine');
const { choose } = binding('system');

const { REQUEST, kOnExecute, kLenientAll = 7 } = shapeOf('http_parser').HTTPParser;

const usualHeaderBytes = host.major < 12 ? 8192 : 16384;

/** @typedef {InstanceType<typeof HttpReader>} Reader */

/**
 * @typedef {object} Connection
 * @property {HTTPParser} parser
 * @property {Reader} reader
 * @property {number} [since] When its message began, while that is under way and has not expired.
 */

/** @type {(list: ConnectionsList, connection: Connection) => () => void} Gives the function that takes it off. */
let enlist;

/**
 * Has the close callbacks of these sockets come in any order, where a program can tell: the library has one listener
 * of its own. They usually come last first.
 * @param {any[]} sockets
 */
function closeInAnyOrder(sockets) {
  /** @type {{ isHeard: () => boolean, callback: () => void }[]} */
  const closing = [];
  const runNext = () => {
    const rivals = closing[0].isHeard() ? closing.filter(({ isHeard }) => isHeard()) : [closing[0]];
    const next = rivals[rivals.length > 1 ? choose(rivals.length) : 0];
    closing.splice(closing.indexOf(next), 1);
    next.callback();
  };
  for (const socket of sockets) {
    insideOf(socket._handle).pool = (callback) => {
      closing.unshift({ isHeard: () => socket.listenerCount('close') > 1, callback });
      return runNext;
    };
  }
}

/** @type {(socket: any) => boolean} Closing idle connections spares one whose response is under way. */
const isSpared = (socket) => socket._httpMessage && !socket._httpMessage.finished;

class ConnectionsList {
  /** @type {Set<Connection>} In the order that they came. */
  #all = new Set();
  /** @type {Set<Connection>} By the start of their message. In a loop without time, any two would race for that. */
  #busy = new Set();

  static {
    enlist = (list, connection) => {
      list.#all.add(connection);
      connection.reader.onTurn = () => list.#turn(connection);
      list.#turn(connection);
      return () => {
        connection.reader.onTurn = () => {};
        list.#all.delete(connection);
        list.#busy.delete(connection);
      };
    };
  }

  /** @param {Connection} connection */
  #turn(connection) {
    const { isBusy } = connection.reader;
    connection.since = isBusy ? engine.stamp('a request timeout') : undefined;
    if (isTracked) return;
    this.#busy.delete(connection);
    if (isBusy) this.#busy.add(connection);
  }

  /** @param {(connection: Connection) => boolean} test */
  #busyOnes(test) {
    const found = [...(isTracked ? this.#all : this.#busy)].filter((one) => one.reader.isBusy && test(one));
    if (isTracked && found.length > 1) binding('tracker').needTime();
    return found.map(({ parser }) => parser);
  }

  /**
   * Node sorts these by their addresses in memory, and lists them only to close them.
   * @param {(socket: object) => boolean} isToClose
   */
  #idleOnes(isToClose) {
    const parsers = [...this.#all].filter(({ reader }) => !reader.isBusy).map(({ parser }) => parser);
    closeInAnyOrder(parsers.map((parser) => parser['socket']).filter((socket) => socket?._handle && isToClose(socket)));
    return parsers;
  }

  all() {
    return [...this.#idleOnes(() => true), ...this.#busyOnes(() => true)];
  }

  idle() {
    return this.#idleOnes((socket) => !isSpared(socket));
  }

  active() {
    return this.#busyOnes(({ since }) => since !== undefined);
  }

  /** @type {(forHead: number, forWhole: number) => HTTPParser[]} In milliseconds, and 0 for no limit. */
  expired(forHead, forWhole) {
    const [short, long] = forWhole > 0 && forHead > forWhole ? [forWhole, forHead] : [forHead, forWhole];
    return this.#busyOnes((one) => {
      const limit = (!one.reader.hasHead && short) || long;
      if (one.since === undefined || !limit || engine.stamp('a request timeout') - one.since <= limit) return false;
      one.since = undefined;
      return true;
    });
  }
}

class HTTPParser {
  /** @type {Reader | undefined} */
  #reader;
  /** @type {(() => void) | undefined} */
  #delist;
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
    this.#delist = list && enlist(list, { parser: this, reader, since: undefined });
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
    this.#delist?.();
    this.#delist = undefined;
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
