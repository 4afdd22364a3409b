// @globals postMessage MessageChannel MessagePort BroadcastChannel
'use strict';

const { EventTarget } = require('./event_target');
const { origin } = require('./constants');
const { domError, requireWindow } = require('./errors');
const { eventClass, newEvent } = require('./events');
const { exposeTarget, handlerOf, setHandler } = require('./handlers');
const { expose } = require('./interfaces');
const { fire } = require('./listeners');

// A class that is made now is in every later run's snapshot.
eventClass('MessageEvent');

const loop = binding('loop');

/** @type {WeakMap<object, { id: number, peer: MessagePort | null, hasMoved?: boolean }>} */
const ports = new WeakMap();

/**
 * The fields of a message's event, with its data cloned now.
 * @param {unknown} message
 * @param {any} [options] A list of objects to transfer, or an object with such a list.
 * @param {MessagePort} [source]
 */
function serialize(message, options, source) {
  if (options === undefined && Object(message) !== message && typeof message !== 'symbol') return { data: message };
  const transfer = [...(options?.[Symbol.iterator] ? options : (options?.transfer ?? []))];
  if (source && transfer.includes(source)) throw domError('A port cannot transfer itself.', 'DataCloneError');
  const moved = transfer.filter((each) => ports.has(each));
  for (const port of moved) Object.assign(ports.get(port) ?? {}, { hasMoved: true });
  // A port stays in this page, where it serves as its own copy.
  const data = require('./structured_clone').clone(message, transfer, new Map(moved.map((port) => [port, port])));
  return { data, ports: Object.freeze(moved) };
}

/**
 * @param {object} target
 * @param {{ data: unknown, origin?: string, source?: object }} fields
 */
const deliveryTo = (target, fields) => () => void fire(target, newEvent('MessageEvent', 'message', fields));

/**
 * @param {unknown} message
 * @param {string | { targetOrigin?: string, transfer?: object[] }} [target]
 * @param {object[]} [transfer]
 */
function postMessage(message, target, transfer) {
  requireWindow(this);
  const { targetOrigin = '/', transfer: list = transfer } =
    typeof target === 'string' ? { targetOrigin: target } : (target ?? {});
  if (!/^(?:\*|\/|\w+:.*)$/.test(targetOrigin))
    throw domError(`Invalid target origin '${targetOrigin}'.`, 'SyntaxError');
  const fields = { ...serialize(message, list), origin, source: globalThis };
  if (targetOrigin.length === 1 || `${targetOrigin}/`.startsWith(`${origin}/`))
    loop.postMessage(deliveryTo(globalThis, fields));
}

/**
 * Once either port has been transferred, Firefox runs the channel by way of another process.
 * @param {MessagePort} port
 * @param {() => void} step
 */
function overChannel(port, step) {
  const hasMoved = [port, ports.get(port)?.peer ?? port].some((end) => ports.get(end)?.hasMoved);
  if (hasMoved && loop.browser() === 'firefox') loop.broadcast(step);
  else step();
}

class MessagePort extends EventTarget {
  constructor() {
    super();
    throw new TypeError('Illegal constructor');
  }

  /**
   * @param {unknown} message
   * @param {unknown} [options]
   */
  postMessage(message, options) {
    const fields = serialize(message, options, this);
    const peer = ports.get(this)?.peer;
    if (peer) overChannel(this, () => loop.postToPort(idOf(peer), deliveryTo(peer, fields)));
  }

  start() {
    overChannel(this, () => loop.startPort(idOf(this)));
  }

  close() {
    ports.set(this, { id: idOf(this), peer: null });
    loop.closePort(idOf(this));
  }

  get onmessage() {
    return handlerOf(this, 'message');
  }

  set onmessage(handler) {
    setHandler(this, 'message', handler);
    this.start();
  }
}

/** @param {object} port */
function idOf(port) {
  const id = ports.get(port)?.id;
  if (id === undefined) throw new TypeError('Illegal invocation');
  return id;
}

const newPort = () => /** @type {MessagePort} */ (Reflect.construct(EventTarget, [], MessagePort));

class MessageChannel {
  port1 = newPort();
  port2 = newPort();

  constructor() {
    ports.set(this.port1, { id: loop.openPort(), peer: this.port2 });
    ports.set(this.port2, { id: loop.openPort(), peer: this.port1 });
  }
}

/** @type {Set<BroadcastChannel>} In the order of their creation. */
const openChannels = new Set();

class BroadcastChannel extends EventTarget {
  name;

  /** @param {string} name */
  constructor(name) {
    super();
    this.name = `${name}`;
    openChannels.add(this);
  }

  /** @param {unknown} message */
  postMessage(message) {
    if (!openChannels.has(this)) throw domError('Channel is closed', 'InvalidStateError');
    for (const channel of openChannels) {
      if (channel === this || channel.name !== this.name) continue;
      const deliver = deliveryTo(channel, { ...serialize(message), origin });
      loop.broadcast(() => openChannels.has(channel) && deliver());
    }
  }

  close() {
    openChannels.delete(this);
  }
}

exposeTarget(BroadcastChannel);
expose(MessageChannel);
exposeTarget(MessagePort);

module.exports = { BroadcastChannel, MessageChannel, MessagePort, postMessage };
