// @globals MessageChannel MessagePort MessageEvent
// The two ports of a channel on one thread. A port receives, and keeps the loop alive, while it has a listener.
'use strict';

const { Event } = require('../../shared/event');
const { EventTarget, defineEventHandler } = require('../../shared/event_target');
const { chargeFirstUse } = require('./first_use');
const listeners = require('./listeners');
const { LoopHold, PollFlag, captureContext } = require('./system');

const loop = binding('ports');

/** @typedef {{ data?: unknown, ports?: MessagePort[], isClose?: boolean }} Message */

/** What lets this file construct a port. */
const permit = Symbol('permit');

class MessageEvent extends Event {
  #data;
  #ports;

  /**
   * @param {string} type
   * @param {Message} [options]
   */
  constructor(type, options) {
    super(type);
    this.#data = options?.data ?? null;
    this.#ports = options?.ports ?? [];
  }

  get data() {
    return this.#data;
  }

  get ports() {
    return this.#ports;
  }
}

Object.assign(MessageEvent.prototype, { origin: '', lastEventId: '', source: null });

class MessagePort extends EventTarget {
  /** @type {number | undefined} Its handle in the loop, which it lacks while it travels in a message. */
  #id;
  #hold = new LoopHold();
  #inContext = captureContext();
  /** @type {MessagePort | undefined} */
  #peer;
  /** @type {Set<Message>} In order. */
  #inbox = new Set();
  #isStarted = false;
  #isClosing = false;
  /** The last poll that delivered to it. That batch goes on even if the port closes. */
  #justDelivered = new PollFlag();
  #listenerCount = 0;
  /** What changes of `onmessage` have added to Node's count of listeners. */
  #handlerGain = 0;

  /** @param {unknown} key */
  constructor(key) {
    super();
    if (key !== permit) throw new TypeError('Illegal constructor');
  }

  #open() {
    this.#id = loop.open();
    this.#inContext = captureContext();
    this.#hold.update({ isActive: true, isReferenced: false });
    for (const message of this.#inbox) this.#signal(message);
  }

  /**
   * @param {unknown} value
   * @param {any} [transfer] A list, or an object with one.
   */
  postMessage(value, transfer) {
    const moved = [...(transfer?.transfer ?? (transfer?.[Symbol.iterator] ? transfer : []))];
    const sent = moved.filter((each) => each instanceof MessagePort);
    if (sent.some((port) => port === this || port === this.#peer || port.#isClosing)) {
      unsupported('transferring a closed port, or a port through its own channel');
    }
    const ports = sent.map(() => new MessagePort(permit));
    const successors = new Map(sent.map((port, index) => [port, ports[index]]));
    const isPlain = Object(value) !== value && typeof value !== 'symbol' && moved.length === 0;
    const data = isPlain ? value : require('../../shared/structured_clone').clone(value, moved, successors);
    sent.forEach((port, index) => port.#handOver(ports[index]));
    if (!this.#isClosing && this.#peer) this.#peer.#enqueue({ data, ports });
    else for (const port of ports) port.#disentangle();
  }

  /** @param {MessagePort} successor It takes this port's peer and unread messages. */
  #handOver(successor) {
    [successor.#peer, this.#peer] = [this.#peer, undefined];
    [successor.#inbox, this.#inbox] = [this.#inbox, new Set()];
    if (successor.#peer) successor.#peer.#peer = successor;
    this.close();
  }

  /** @param {Message} message */
  #enqueue(message) {
    this.#inbox.add(message);
    this.#signal(message);
  }

  /** @param {Message} message */
  #signal(message) {
    if (this.#id === undefined) return;
    const deliver = this.#inContext(() => !this.#isDeaf && this.#take(message) && this.#deliver(message));
    if (message.isClose) loop.postClose(this.#id, deliver);
    else loop.post(this.#id, 'postMessage', deliver);
    this.#updateReceiving();
  }

  /**
   * False if the message has gone some other way.
   * @param {Message} message
   */
  #take(message) {
    if (!this.#inbox.delete(message)) return false;
    for (const port of message.ports ?? []) port.#open();
    return true;
  }

  /** @param {Message} message */
  #deliver(message) {
    this.#justDelivered.raise();
    this.#updateReceiving();
    if (message.isClose) this.close();
    else this.#dispatch('message', message);
  }

  /**
   * @param {string} type
   * @param {Message} message
   */
  #dispatch(type, message) {
    if (listeners.entriesOf(this, type).some((entry) => !entry.isRaw)) chargeFirstUse('MessageEvent');
    listeners.dispatch(this, new MessageEvent(type, message), [message.data]);
  }

  /**
   * @param {string} type
   * @param {unknown} [data]
   */
  emit(type, data) {
    const hasListeners = this.listenerCount(type) > 0;
    this.#dispatch(type, { data });
    return hasListeners;
  }

  #updateReceiving() {
    const [first] = this.#inbox;
    const isWanted = this.#isStarted || Boolean(first?.isClose);
    if (this.#id !== undefined) loop.setReceiving(this.#id, isWanted && !this.#isDeaf);
  }

  get #isDeaf() {
    return this.#isClosing && !this.#justDelivered.isRaised;
  }

  start() {
    this.#isStarted = true;
    this.#updateReceiving();
  }

  /** @param {() => void} [callback] */
  close(callback) {
    if (callback) this.once('close', callback);
    if (this.#isClosing) return;
    this.#isClosing = true;
    this.#hold.update({ isActive: false });
    this.#updateReceiving();
    binding('handles').close('port.close', this.#inContext(() => {
      loop.close(/** @type {number} */ (this.#id));
      this.#disentangle();
      listeners.dispatch(this, new Event('close'));
    }));
  }

  /** Drops its messages, with the ports that travel in them, and tells its peer. */
  #disentangle() {
    const peer = this.#peer;
    for (const message of this.#inbox) message.ports?.forEach((port) => port.#disentangle());
    this.#inbox.clear();
    if (!peer) return;
    this.#peer = peer.#peer = undefined;
    peer.#enqueue({ isClose: true });
  }

  ref() {
    this.#hold.update({ isReferenced: true });
  }

  unref() {
    this.#hold.update({ isReferenced: false });
  }

  hasRef() {
    return this.#hold.isReferenced && this.#hold.isActive;
  }

  /**
   * @param {string} type
   * @param {number} count
   */
  [listeners.onCountChange](type, count) {
    if (type !== 'message') return;
    const before = this.#listenerCount;
    this.#listenerCount = count + this.#handlerGain;
    if ((before === 0) === (this.#listenerCount === 0)) return;
    this.#isStarted = before === 0;
    this.#hold.update({ isReferenced: this.#isStarted });
    this.#updateReceiving();
  }

  /**
   * @param {string} type
   * @param {Function} listener Takes the message itself, and not an event.
   */
  on(type, listener, once = false) {
    require('./validate').validateFunction(listener, 'listener');
    listeners.add(this, type, listener, { capture: false, once, passive: false, isRaw: true });
    return this;
  }

  /** @type {(type: string, listener: Function) => MessagePort} */
  once(type, listener) {
    return this.on(type, listener, true);
  }

  /** @type {(type: string, listener: Function) => MessagePort} */
  off(type, listener) {
    listeners.remove(this, type, listener, false);
    return this;
  }

  /** @param {string} [type] */
  removeAllListeners(type) {
    for (const each of type ? [type] : ['message', 'messageerror', 'close']) listeners.entriesOf(this, each).length = 0;
    return this;
  }

  /** @param {string} type */
  listenerCount(type) {
    return listeners.entriesOf(this, type).length;
  }

  /** @param {number} limit */
  setMaxListeners(limit) {
    listeners.limits.set(this, limit);
  }

  /** @param {MessagePort} port */
  static #receiveNow(port) {
    const [message] = port.#inbox;
    port.#take(message);
    if (message?.isClose) port.close();
    return message && !message.isClose ? { message: message.data } : undefined;
  }

  static {
    defineEventHandler(this.prototype, 'messageerror');
    defineEventHandler(this.prototype, 'message', (/** @type {MessagePort} */ port, gain) => {
      port.#handlerGain += gain;
      port[listeners.onCountChange]('message', port.listenerCount('message'));
    });
    Object.assign(this.prototype, { addListener: this.prototype.on, removeListener: this.prototype.off });
    exports.receiveMessageOnPort = MessagePort.#receiveNow;
    exports.MessageChannel = class MessageChannel {
      port1 = new MessagePort(permit);
      port2 = new MessagePort(permit);

      constructor() {
        chargeFirstUse('MessageChannel');
        this.port1.#peer = this.port2;
        this.port2.#peer = this.port1;
        this.port1.#open();
        this.port2.#open();
      }
    };
  }
}

exports.MessageEvent = MessageEvent;
exports.MessagePort = MessagePort;
