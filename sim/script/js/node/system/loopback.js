// The system's side of stream sockets, in memory: listeners, the ends of connections, and how libuv reads them.
'use strict';

const { Buffer } = require('../buffer');
const { LoopHold, PollFlag, captureContext } = require('./libuv');

const handles = binding('handles');
const sockets = binding('sockets');
const { choose } = binding('system');

/**
 * @typedef {{ address: string, family: string, port: number }} TcpAddress
 * @typedef {TcpAddress | string} Address A string is the path of a Unix socket.
 * @typedef {import('./libuv').SystemCode} SystemCode
 *
 * @typedef {object} Reader
 * @property {(bytes: Uint8Array) => void} data
 * @property {(error?: SystemCode) => void} end
 */

/** What libuv reads at a time. */
const readSize = 64 * 1024;
/** Up to here Linux takes a write whole, even if nobody reads. */
const mostUnread = 2 * 1024 * 1024;

/** An older libuv reports the end with the last bytes, once both directions are shut. */
const endsOnHangUp = host.major < 22;

/** @type {Map<number | string, Listener>} By port or path. */
const listeners = new Map();
let descriptors = 0;
let lastPort = 40000;

function freePort() {
  while (listeners.has(++lastPort));
  return lastPort;
}

/** One end of a connection. */
class Endpoint {
  hold = new LoopHold();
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

  #id = ++descriptors;
  /** @type {Endpoint | undefined} */
  #peer;
  /** @type {Uint8Array[]} */
  #unread = [];
  #unreadSize = 0;
  /** @type {SystemCode | undefined} What the next read or write fails with. */
  #error;
  /** @type {((error?: SystemCode) => void) | undefined} */
  #onConnect;
  /** @type {(() => void) | undefined} */
  #onShutdown;
  /** @type {(() => void)[]} The rest of the event that is being reported. */
  #steps = [];
  #justReadable = new PollFlag();
  #justAskedToShutDown = new PollFlag();
  /** In either direction. */
  #justShut = new PollFlag();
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
   * @param {(error?: SystemCode) => void} done
   */
  connect(address, done) {
    const isPath = typeof address === 'string';
    const listener = listeners.get(isPath ? address : address.port);
    this.#onConnect = done;
    this.remote = address;
    this.local = isPath ? '' : { ...address, port: freePort() };
    this.delaysWrites &&= !isPath;
    handles.hold(true);
    sockets.watch(this.#id);
    if (listener?.serves(address)) {
      this.#peer = Object.assign(new Endpoint(), { local: address, remote: this.local, delaysWrites: !isPath });
      this.#peer.#peer = this;
      listener.offer(this.#peer);
    } else {
      this.#error = isPath && !require('../fs').existsSync(address) ? 'ENOENT' : 'ECONNREFUSED';
    }
    if (isPath && this.#error) handles.defer('net.connect', this.inContext(() => this.#finishConnect()));
    else this.#expect('net.connect');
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
    if (isReading && !this.#isReading) sockets.watch(this.#id);
    this.#isReading = isReading && !this.#hasReadEnd && !this.#isClosed;
    this.hold.update({ isActive: this.#isReading });
    this.#watch();
  }

  #watch() {
    const isReadable = this.#isReading && (this.#unreadSize > 0 || this.#peerIsDone || this.#isBroken);
    if (isReadable && !this.#isReadable) this.#justReadable.raise();
    this.#isReadable = isReadable;
    if (isReadable) this.#expect('socket.read');
    else if (this.#onShutdown && !handles.defersShutdown()) this.#expect('socket.end');
  }

  /** @param {string} api */
  #expect(api) {
    if (this.#isExpected) return;
    this.#isExpected = true;
    sockets.expect(this.#id, api, () => this.#report());
  }

  /** Mirrors uv__stream_io. */
  #report() {
    this.#isExpected = false;
    if (this.#onConnect) this.#steps.push(() => this.#finishConnect());
    else if (this.#isReadable && !this.#justReadable.isRaised) this.#steps.push(() => this.#read());
    const shutsDown = this.#onShutdown && !handles.defersShutdown() && !this.#justAskedToShutDown.isRaised;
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
    const bytes = this.#takeBytes();
    const isShut = this.#isBroken || (this.#peerIsDone && this.#isShutDown);
    const hasHungUp = endsOnHangUp && isShut && !this.#justShut.isRaised;
    if (bytes.length === readSize) this.continueWith(() => this.#read());
    else if (hasHungUp && this.#unreadSize === 0) this.continueWith(() => this.#isReading && this.#readEnd());
    this.#hasReceived = true;
    this.reader?.data(bytes);
  }

  #takeBytes() {
    const mayBeHeldBack = this.#unread.length > 1 && this.#answers && this.#peer?.delaysWrites && !this.#peerIsDone;
    const taken = Buffer.concat(this.#unread.splice(0, mayBeHeldBack && choose(2) === 0 ? 1 : Infinity));
    if (this.#unread.length > 1) this.#unread = [Buffer.concat(this.#unread)]; // What was held back comes as one.
    if (taken.length >= readSize / 2) binding('engine').random('how the system splits a large write');
    if (taken.length > readSize) this.#unread.unshift(taken.subarray(readSize));
    this.#unreadSize -= Math.min(taken.length, readSize);
    return taken.subarray(0, readSize);
  }

  /** @param {SystemCode} [error] */
  #readEnd(error) {
    this.#hasReadEnd = true;
    this.setReading(false);
    this.reader?.end(error);
  }

  /**
   * @param {Uint8Array} bytes
   * @returns {SystemCode | undefined}
   */
  write(bytes) {
    const peer = /** @type {Endpoint} */ (this.#peer);
    if (this.#isBroken) return this.#takeError() ?? 'EPIPE';
    if (bytes.length === 0) return undefined;
    binding('work').block(0, 0.05, 0.2);
    this.#answers = this.#hasReceived;
    if (!handles.defersShutdown()) this.#feed();
    if (peer.#isClosed) {
      this.#break();
      return undefined;
    }
    peer.#unread.push(bytes);
    peer.#unreadSize += bytes.length;
    if (peer.#unreadSize > mostUnread) unsupported('a socket with more than 2 MiB on its way');
    peer.#watch();
    return undefined;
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

  #noteShut() {
    if (endsOnHangUp) this.#justShut.raise();
  }

  /** The other end has reset the connection. */
  #break() {
    this.#isBroken = true;
    this.#noteShut();
    this.#error = this.#peerIsDone ? 'EPIPE' : 'ECONNRESET';
    this.#watch();
  }

  /** @param {() => void} done */
  shutDown(done) {
    this.#onShutdown = done;
    handles.hold(true);
    if (handles.defersShutdown()) {
      handles.defer('socket.end', this.inContext(() => this.#finishShutdown()));
    } else {
      this.#justAskedToShutDown.raise();
      sockets.watch(this.#id);
      this.#watch();
    }
  }

  #finishShutdown() {
    const done = this.#onShutdown;
    if (!done) return;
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
    this.#isClosed = true;
    if (this.#onConnect) handles.hold(false);
    if (this.#onShutdown) handles.hold(false);
    this.#onConnect = this.#onShutdown = undefined;
    this.setReading(false);
    sockets.drop(this.#id);
    if (!peer || this.#isBroken) return;
    if (!resets && this.#unreadSize === 0) this.#sendEnd();
    if (resets || this.#unreadSize > 0 || typeof this.local === 'string') peer.#break();
  }

  /** @param {() => void} done For the close phase. */
  close(done, resets = false) {
    const cancelShutdown = this.#onShutdown;
    this.release(resets);
    handles.close('socket.destroy', this.inContext(done));
    // The close phase takes the last first, so this comes just before.
    if (cancelShutdown) handles.close('socket.end', this.inContext(cancelShutdown));
  }
}

class Listener {
  hold = new LoopHold();
  #id = ++descriptors;
  #inContext = captureContext();
  /** @type {Endpoint[]} */
  #waiting = [];
  #onConnection;
  #key;

  /**
   * @param {Address} address Its port may be 0.
   * @param {(endpoint: Endpoint) => void} onConnection
   */
  constructor(address, onConnection) {
    this.address = typeof address === 'string' ? address : { ...address, port: address.port || freePort() };
    this.#key = typeof this.address === 'string' ? this.address : this.address.port;
    this.#onConnection = onConnection;
    listeners.set(this.#key, this);
    sockets.watch(this.#id);
    this.hold.update({ isActive: true });
  }

  /** @param {Address} address */
  static isTaken(address) {
    return listeners.has(typeof address === 'string' ? address : address.port);
  }

  /** @param {Address} wanted */
  serves(wanted) {
    if (typeof this.address === 'string' || typeof wanted === 'string') return true;
    const { address } = this.address;
    return address === wanted.address || address === '::' || (address === '0.0.0.0' && wanted.family === 'IPv4');
  }

  /** @param {Endpoint} endpoint */
  offer(endpoint) {
    endpoint.local = this.#asSeenHere(endpoint.local);
    endpoint.remote = this.#asSeenHere(endpoint.remote);
    this.#waiting.push(endpoint);
    sockets.expect(this.#id, 'server.listen', this.#inContext(() => this.#accept()), true);
  }

  /** @param {Address | undefined} address */
  #asSeenHere(address) {
    const isMapped = typeof address === 'object' && address.family === 'IPv4' && this.address['address'] === '::';
    return isMapped ? { ...address, address: `::ffff:${address.address}`, family: 'IPv6' } : address;
  }

  #accept() {
    const endpoint = /** @type {Endpoint} */ (this.#waiting.shift());
    endpoint.inContext = captureContext(false);
    this.#onConnection(endpoint);
  }

  close() {
    listeners.delete(this.#key);
    sockets.drop(this.#id);
    this.hold.update({ isActive: false });
    handles.closeSilently();
    for (const endpoint of this.#waiting.splice(0)) endpoint.release(true);
  }
}

module.exports = { Endpoint, Listener };
