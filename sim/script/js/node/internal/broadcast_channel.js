// @globals BroadcastChannel
// Channels of one name on one thread. Each receives through a port of its own, so the oldest hears first.
'use strict';

const { EventTarget, defineEventHandler } = require('../../shared/event_target');
const { chargeFirstUse } = require('./first_use');
const { MessageChannel, MessageEvent } = require('./message_port');

/** @type {Set<BroadcastChannel>} */
const open = new Set();

class BroadcastChannel extends EventTarget {
  #name;
  #ports = new MessageChannel();

  /** @param {string} name */
  constructor(name) {
    super();
    this.#name = `${name}`;
    this.#ports.port2.on('message', (/** @type {unknown} */ data) => {
      chargeFirstUse('MessageEvent');
      this.dispatchEvent(new MessageEvent('message', { data }));
    });
    open.add(this);
  }

  get name() {
    return this.#name;
  }

  /** @param {unknown} message */
  postMessage(message) {
    if (!open.has(this)) {
      const { DOMException } = require('../../shared/dom_exception');
      throw new DOMException('BroadcastChannel is closed.', 'InvalidStateError');
    }
    const copy = require('../../shared/structured_clone').clone(message, []);
    for (const other of open) if (other !== this && other.#name === this.#name) other.#ports.port1.postMessage(copy);
  }

  close() {
    if (open.delete(this)) this.#ports.port2.removeAllListeners('message').close();
  }

  ref() {
    this.#ports.port2.ref();
    return this;
  }

  unref() {
    this.#ports.port2.unref();
    return this;
  }
}

defineEventHandler(BroadcastChannel.prototype, 'message');
defineEventHandler(BroadcastChannel.prototype, 'messageerror');

module.exports = { BroadcastChannel };
