// The native side of a MessagePort: its queue, the ports that it is entangled with, and its handle in the loop.
'use strict';

const { internalBinding } = require('../library/modules');
const { shapeOf } = require('../library/shapes');
const { Just, LoopHold, captureContext, isJust, noteJust } = require('./libuv');

const loop = binding('ports');

const symbols = shapeOf('symbols');
const portKey = binding('engine').privateSymbol('port');

/** @typedef {import('./messages').Message & { isClose?: boolean, isShared?: boolean }} Message */

/** @param {Message} message */
const portsIn = ({ parcels }) => [...(parcels?.values() ?? [])].flatMap(({ port }) => port ?? []);

/** @param {Message} message */
const contentOf = (message) =>
  (message.parcels || message.isShared ? require('./messages').deserialize(message, message.isShared) : message.value);

/** @typedef {{ members: Set<Port>, isBroadcast?: boolean }} Group */

let portsMade = 0;

class Port {
  /** @type {any} What the program holds. */
  object;
  hold = new LoopHold();
  isClosing = false;
  isClosed = false;
  /** @type {number | undefined} Its handle in the loop, which it lacks while it travels in a message. */
  #id;
  #inContext = captureContext();
  /** @type {Group | undefined} */
  #group;
  /** @type {Set<Message>} In order. */
  #inbox = new Set();
  #isStarted = false;
  #number = ++portsMade;

  /** @param {Group} [group] */
  constructor(group) {
    this.#group = group;
    group?.members.add(this);
  }

  /** @type {(object: any) => Port | undefined} */
  static of = (object) => (Object(object) === object && Object.hasOwn(object, portKey) ? object[portKey] : undefined);

  open() {
    this.object = Object.create(internalBinding('messaging').MessagePort.prototype);
    this.object[portKey] = this;
    this.#id = loop.open();
    this.#inContext = captureContext();
    this.hold.update({ isActive: true });
    this.object[symbols.oninit]?.();
    for (const message of this.#inbox) this.#signal(message);
    return this.object;
  }

  /** @type {(message: Message) => boolean | undefined} Whether anything could receive it. */
  post(message) {
    const others = [...(this.#group?.members ?? [])].filter((port) => port !== this);
    const sent = portsIn(message);
    const isLost = sent.some((port) => others.includes(port));
    if (this.isClosing || others.length === 0 || isLost) {
      for (const port of sent) port.#disentangle();
      const warning = 'The target port was posted to itself, and the communication channel was lost';
      if (isLost) require('../process/process').emitWarning(warning);
      return this.isClosing || !this.#group ? undefined : isLost;
    }
    for (const port of others) port.#enqueue(others.length > 1 ? { ...message, isShared: true } : message);
    return true;
  }

  /** Closes it, and gives a port that has its peers and its unread messages. */
  handOver() {
    this.#group?.members.delete(this);
    const successor = new Port(this.#group);
    [successor.#inbox, this.#inbox, this.#group] = [this.#inbox, new Set(), undefined];
    this.close();
    return successor;
  }

  /** @param {Message} message */
  #enqueue(message) {
    this.#inbox.add(message);
    this.#signal(message);
  }

  /** @param {Message} message */
  #signal(message) {
    if (this.#id === undefined) return;
    const deliver = this.#inContext(() => !this.#isDeaf && this.#inbox.delete(message) && this.#deliver(message));
    if (message.isClose) loop.postClose(this.#id, deliver);
    else loop.post(this.#id, 'postMessage', deliver);
    this.#updateReceiving();
  }

  /** @param {Message} message */
  #deliver(message) {
    noteJust(this.#number, Just.delivered);
    this.#updateReceiving();
    if (message.isClose) return this.close();
    let values;
    try {
      values = [contentOf(message), portsIn(message).map((port) => port.object), 'message'];
    } catch (error) {
      values = [error, undefined, 'messageerror'];
    }
    return Reflect.apply(internalBinding('messaging').emitMessage, this.object, values);
  }

  receiveNow() {
    const [message] = this.#inbox;
    this.#inbox.delete(message);
    if (message?.isClose) this.close();
    return message && !message.isClose ? contentOf(message) : symbols.no_message_symbol;
  }

  #updateReceiving() {
    const [first] = this.#inbox;
    const isWanted = this.#isStarted || Boolean(first?.isClose);
    if (this.#id !== undefined) loop.setReceiving(this.#id, isWanted && !this.#isDeaf);
  }

  /** A batch that has begun goes on even if the port closes. */
  get #isDeaf() {
    return this.isClosing && !isJust(this.#number, Just.delivered);
  }

  /** @param {boolean} isStarted */
  setStarted(isStarted) {
    this.#isStarted = isStarted;
    this.#updateReceiving();
  }

  close() {
    if (this.isClosing) return;
    this.isClosing = true;
    this.hold.update({ isActive: false });
    this.#updateReceiving();
    binding('handles').close('port.close', this.#inContext(() => {
      this.isClosed = true;
      loop.close(/** @type {number} */ (this.#id));
      this.#disentangle();
      this.object[symbols.handle_onclose]?.();
    }));
  }

  /** Drops its messages, with the ports that travel in them, and tells its peer. */
  #disentangle() {
    const [group, unread] = [this.#group, [...this.#inbox]];
    this.#group = undefined;
    this.#inbox.clear();
    for (const port of unread.flatMap(portsIn)) port.#disentangle();
    group?.members.delete(this);
    if (group?.isBroadcast) return;
    for (const peer of group?.members ?? []) peer.#enqueue({ value: undefined, isClose: true });
  }
}

module.exports = { Port };
