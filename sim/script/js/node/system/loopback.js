// The system's side of stream sockets, in memory: listeners, the ends of connections, and how libuv reads them.
'use strict';

const { fillIn } = require('../../shared/tracker');
const { concat } = require('../library/bytes');
const { listenerAt, sourceFor } = require('./addresses');
const { Just, LoopHold, captureContext, isJust, noteJust } = require('./libuv');

const handles = binding('handles');
const sockets = binding('sockets');
const { choose } = binding('system');

/**
 * @typedef {import('./addresses').Address} Address
 * @typedef {(error?: string) => void} Done An error is libuv's name for it, as in "EPIPE".
 *
 * @typedef {object} Reader
 * @property {() => number} room How much it reads at a time.
 * @property {(bytes: Uint8Array) => void} data
 * @property {Done} end
 */

/** From here on, how Linux splits what is sent depends on the machine. */
const leastSplit = 32 * 1024;
/** Up to here Linux takes a write whole, even if nobody reads. */
const mostUnread = 2 * 1024 * 1024;

/** An older libuv reports the end with the last bytes, once both directions are shut. */
const endsOnHangUp = host.major < 22;

let descriptors = 0;
let openEndpoints = 0;

/** One end of a connection. */
class Endpoint {
  id = (++openEndpoints, ++descriptors);
  hold = new LoopHold(this.id);
  /** Runs a callback in the async context that this socket's events have. */
  inContext = captureContext();
  /** @type {Reader | undefined} */
  reader;
  /** @type {Address | undefined} */
  local;
  /** @type {Address | undefined} */
  remote;
  /** False once Nagle's algorithm is off. */
  delaysWrites = true;

  /** @type {Endpoint | undefined} */
  #peer;
  /** @type {Uint8Array[]} */
  #unread = [];
  #unreadSize = 0;
  /** @type {{ bytes: Uint8Array, done: Done }[]} Writes that wait for the peer to read. */
  #unsent = [];
  /** @type {string | undefined} What the next read or write fails with. */
  #error;
  /** @type {Done | undefined} */
  #onConnect;
  /** @type {(() => void) | undefined} */
  #onShutdown;
  /** @type {(() => void)[]} The rest of the event that is being reported. */
  #steps = [];
  #isReadable = false;
  #isReading = false;
  #isExpected = false;
  #peerIsDone = false;
  #isShutDown = false;
  #isBroken = false;
  #hasReadEnd = false;
  #isClosed = false;
  #isFed = false;
  #hasReceived = false;
  /** It has written in answer to something, so Linux now delays its acknowledgements. */
  #answers = false;

  /**
   * @param {Address} address
   * @param {Done} done
   */
  connect(address, done) {
    const refusal = 'ECONNREFUSED';
    const isPath = typeof address === 'string';
    const listener = listenerAt(address);
    if (isPath && !listener) return this.failToConnect(done, refusal);
    this.#onConnect = done;
    this.local = sourceFor(address, this.local);
    this.delaysWrites &&= !isPath;
    handles.hold(true);
    sockets.watch(this.id);
    if (listener) {
      this.remote = address;
      this.#peer = Object.assign(new Endpoint(), { local: address, remote: this.local, delaysWrites: !isPath });
      this.#peer.#peer = this;
      listener.offer(this.#peer);
    } else {
      this.#error = refusal;
    }
    return this.#expect('net.connect');
  }

  /** @type {(done: Done, error: string) => void} For a fault that libuv knows at once, and reports later. */
  failToConnect(done, error) {
    this.#onConnect = done;
    this.#error = error;
    handles.hold(true);
    handles.defer('net.connect', this.inContext(() => this.#finishConnect()));
  }

  #finishConnect() {
    const done = this.#onConnect;
    if (!done) return;
    this.#onConnect = undefined;
    handles.hold(false);
    done(this.#takeError());
  }

  #takeError() {
    const error = this.#error;
    this.#error = undefined;
    return error;
  }

  /** @param {boolean} isReading */
  setReading(isReading) {
    if (isReading && !this.#isReading) sockets.watch(this.id);
    this.#isReading = isReading && !this.#hasReadEnd && !this.#isClosed;
    this.hold.update({ isActive: this.#isReading });
    this.#watch();
  }

  #watch() {
    const isReadable = this.#isReading && (this.#unreadSize > 0 || this.#peerIsDone || this.#isBroken);
    if (isReadable && !this.#isReadable) noteJust(this.id, Just.readable);
    this.#isReadable = isReadable;
    if (isReadable) this.#expect('socket.read');
    else if (this.#canSend) this.#expect('socket.write');
    else if (this.#onShutdown && !handles.defersShutdown() && this.#unsent.length === 0) this.#expect('socket.end');
  }

  get #canSend() {
    const peer = /** @type {Endpoint} */ (this.#peer);
    return this.#unsent.length > 0 && (this.#isBroken || peer.#isClosed || peer.#unreadSize <= mostUnread / 2);
  }

  get isConnecting() {
    return this.#onConnect !== undefined;
  }

  get isShuttingDown() {
    return this.#onShutdown !== undefined;
  }

  get unsentSize() {
    return this.#unsent.reduce((size, { bytes }) => size + bytes.length, 0);
  }

  /** @param {string} api */
  #expect(api) {
    if (this.#isExpected) return;
    this.#isExpected = true;
    sockets.expect(this.id, api, () => this.#report());
  }

  /** Mirrors uv__stream_io. */
  #report() {
    this.hold.noteEvent();
    this.#isExpected = false;
    if (this.#onConnect) this.#steps.push(() => this.#finishConnect());
    else if (this.#isReadable && !isJust(this.id, Just.readable)) this.#steps.push(() => this.#read());
    if (this.#canSend) this.#steps.push(() => this.#sendMore());
    const shutsDown = this.#onShutdown && !handles.defersShutdown() && !isJust(this.id, Just.askedToShutDown);
    if (shutsDown) this.#steps.push(() => this.#finishShutdown());
    this.#runStep();
  }

  #runStep() {
    try {
      this.inContext(() => this.#steps.shift()?.())();
    } finally {
      if (this.#steps.length > 0) sockets.follow('socket.read', () => this.#runStep());
      else this.#watch();
    }
  }

  /**
   * Runs a step of the event that is being reported, after the ticks and microtasks of the present one.
   * @param {() => void} step
   */
  continueWith(step) {
    this.#steps.unshift(step);
  }

  #read() {
    if (!this.#isReading) return;
    if (this.#unreadSize === 0) {
      if (this.#peerIsDone || this.#isBroken) this.#readEnd(this.#peerIsDone ? undefined : this.#takeError());
      return;
    }
    const readSize = this.reader?.room() ?? 0;
    const bytes = this.#takeBytes(readSize);
    const isShut = this.#isBroken || (this.#peerIsDone && this.#isShutDown);
    const hasHungUp = endsOnHangUp && isShut && !isJust(this.id, Just.shut);
    if (bytes.length === readSize) this.continueWith(() => this.#read());
    else if (hasHungUp && this.#unreadSize === 0) this.continueWith(() => this.#isReading && this.#readEnd());
    this.#hasReceived = true;
    this.reader?.data(bytes);
  }

  /** @param {number} readSize */
  #takeBytes(readSize) {
    const mayBeHeldBack = this.#unread.length > 1 && this.#answers && this.#peer?.delaysWrites && !this.#peerIsDone;
    const pieces = this.#unread.splice(0, mayBeHeldBack && choose(2) === 0 ? 1 : Infinity);
    const taken = pieces.length === 1 ? pieces[0] : concat(pieces);
    if (this.#unread.length > 1) this.#unread = [concat(this.#unread)]; // What was held back comes as one.
    if (taken.length >= leastSplit) binding('engine').random('how the system splits a large write');
    if (taken.length > readSize) this.#unread.unshift(taken.subarray(readSize));
    this.#unreadSize -= Math.min(taken.length, readSize);
    if (this.#peer && this.#peer.#canSend) this.#peer.#watch();
    return taken.slice(0, readSize);
  }

  /** @param {string} [error] */
  #readEnd(error) {
    this.#hasReadEnd = true;
    this.setReading(false);
    this.reader?.end(error);
  }

  /**
   * @param {Uint8Array} bytes Nobody may change them later.
   * @param {Done} done It is called only if the write has to wait.
   * @returns {string | boolean} An error, or whether it has to wait.
   */
  write(bytes, done) {
    if (this.#unsent.length === 0) {
      if (this.#isBroken) return this.#takeError() ?? 'EPIPE';
      if (!this.#peer || this.#isShutDown || this.#onShutdown) return 'EPIPE';
      if (bytes.length === 0) return false;
      binding('work').block(0, 0.05, 0.2);
      this.#answers = this.#hasReceived;
      if (!handles.defersShutdown()) this.#feed();
      bytes = this.#send(bytes);
      if (bytes.length === 0) return false;
      binding('engine').random('how much of a large write the system takes at once');
    }
    this.#unsent.push({ bytes, done });
    handles.hold(true);
    this.#watch();
    return true;
  }

  /** @type {(bytes: Uint8Array) => Uint8Array} Gives what the system has no room for. */
  #send(bytes) {
    const peer = /** @type {Endpoint} */ (this.#peer);
    const size = Math.min(bytes.length, mostUnread - peer.#unreadSize);
    if (peer.#isClosed) {
      this.#break();
    } else if (size > 0) {
      peer.#unread.push(bytes.subarray(0, size));
      peer.#unreadSize += size;
      peer.#watch();
    }
    return bytes.subarray(size);
  }

  #sendMore() {
    const [first] = this.#unsent;
    if (!first) return;
    const error = this.#isBroken ? (this.#takeError() ?? 'EPIPE') : undefined;
    if (!error) first.bytes = this.#send(first.bytes);
    if (!error && first.bytes.length > 0) return;
    this.#unsent.shift();
    handles.hold(false);
    this.continueWith(() => (this.#unsent.length > 0 ? this.#sendMore() : this.#finishShutdown()));
    first.done(error);
  }

  /** In Node 10's libuv a write visits the pending phase, which also serves a shutdown that has come meanwhile. */
  #feed() {
    if (this.#isFed) return;
    this.#isFed = true;
    handles.defer('socket.write', this.inContext(() => {
      this.#isFed = false;
      this.#finishShutdown();
    }));
  }

  /** In either direction. */
  #noteShut() {
    if (endsOnHangUp) noteJust(this.id, Just.shut);
  }

  /** The other end has reset the connection, or closed a Unix socket, of which only a write hears. */
  #break(isReset = true) {
    this.#isBroken = true;
    this.#noteShut();
    if (isReset) this.#error = this.#peerIsDone ? 'EPIPE' : 'ECONNRESET';
    this.#watch();
  }

  /** @type {(done: () => void) => string | undefined} */
  shutDown(done) {
    if (!this.#peer || this.#isShutDown || this.#onShutdown) return 'ENOTCONN';
    this.#onShutdown = done;
    handles.hold(true);
    if (handles.defersShutdown()) {
      handles.defer('socket.end', this.inContext(() => this.#finishShutdown()));
    } else {
      noteJust(this.id, Just.askedToShutDown);
      sockets.watch(this.id);
      this.#watch();
    }
    return undefined;
  }

  #finishShutdown() {
    const done = this.#onShutdown;
    if (!done || this.#unsent.length > 0) return;
    this.#onShutdown = undefined;
    this.#isShutDown = true;
    this.#noteShut();
    handles.hold(false);
    this.#sendEnd();
    done();
  }

  #sendEnd() {
    if (!this.#peer || this.#isBroken || this.#peer.#peerIsDone) return;
    this.#peer.#peerIsDone = true;
    this.#peer.#noteShut();
    this.#peer.#watch();
  }

  /** Closes the descriptor, which resets the connection if bytes are unread. */
  release(resets = false) {
    const peer = this.#peer;
    if (!this.#isClosed) fillIn(() => (openEndpoints -= 1));
    this.#isClosed = true;
    if (this.#onConnect) handles.hold(false);
    if (this.#onShutdown) handles.hold(false);
    this.#onConnect = this.#onShutdown = undefined;
    this.#unsent.splice(0).forEach(() => handles.hold(false));
    this.setReading(false);
    sockets.drop(this.id);
    if (!peer || this.#isBroken) return;
    if (resets || this.#unreadSize > 0) return peer.#break();
    this.#sendEnd();
    if (typeof this.local === 'string') peer.#break(false);
    else if (peer.#canSend) peer.#watch();
  }

  /** @param {(() => void) | undefined} done For the close phase. */
  close(done, resets = false) {
    const cancelShutdown = this.#onShutdown;
    const cancelled = this.#unsent.toReversed();
    this.release(resets);
    if (done) handles.close('socket.destroy', this.inContext(done));
    else handles.closeSilently();
    // The close phase takes the last first, so these come just before.
    if (cancelShutdown) handles.close('socket.end', this.inContext(cancelShutdown));
    for (const write of cancelled) handles.close('socket.write', () => write.done('ECANCELED'));
  }
}

class Listener {
  id = ++descriptors;
  hold = new LoopHold(this.id);
  #inContext = captureContext();
  /** @type {Endpoint[]} */
  #waiting = [];
  #onConnection;

  /**
   * @param {Address} address
   * @param {(endpoint: Endpoint) => void} onConnection
   */
  constructor(address, onConnection) {
    this.address = address;
    this.#onConnection = onConnection;
    sockets.watch(this.id);
    this.hold.update({ isActive: true });
  }

  /** @param {Endpoint} endpoint */
  offer(endpoint) {
    endpoint.local = this.#asSeenHere(endpoint.local);
    endpoint.remote = this.#asSeenHere(endpoint.remote);
    this.#waiting.push(endpoint);
    sockets.expect(this.id, 'server.listen', this.#inContext(() => this.#accept()), true);
  }

  /** @param {Address | undefined} address */
  #asSeenHere(address) {
    const isMapped = typeof address === 'object' && address.family === 'IPv4' && this.address['address'] === '::';
    return isMapped ? { ...address, address: `::ffff:${address.address}`, family: 'IPv6' } : address;
  }

  #accept() {
    this.hold.noteEvent();
    const endpoint = /** @type {Endpoint} */ (this.#waiting.shift());
    this.#onConnection(endpoint);
  }

  close() {
    sockets.drop(this.id);
    this.hold.update({ isActive: false });
    for (const endpoint of this.#waiting.splice(0)) endpoint.release(true);
  }
}

module.exports = { Endpoint, Listener, hasOpenEndpoint: () => openEndpoints > 0 };
