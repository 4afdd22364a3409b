'use strict';

const { AsyncResource } = require('../async_hooks');
const EventEmitter = require('../events');

/** An emitter whose listeners run in the async context that made it. */
class EventEmitterAsyncResource extends EventEmitter {
  asyncResource = new AsyncResource('EventEmitterAsyncResource');

  /**
   * @param {string | symbol} name
   * @param {...unknown} values
   */
  emit(name, ...values) {
    return Boolean(this.asyncResource.runInAsyncScope(super.emit, this, name, ...values));
  }

  emitDestroy() {}
}

module.exports = { EventEmitterAsyncResource };
