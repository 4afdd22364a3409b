// @globals addEventListener removeEventListener dispatchEvent Window
'use strict';

const { EventTarget } = require('./event_target');
const { expose } = require('./interfaces');

class Window extends EventTarget {
  /** @param {unknown} value */
  static [Symbol.hasInstance](value) {
    return value === globalThis;
  }
}

const { addEventListener, removeEventListener, dispatchEvent } = EventTarget.prototype;

module.exports = { addEventListener, removeEventListener, dispatchEvent, Window: expose(Window) };
