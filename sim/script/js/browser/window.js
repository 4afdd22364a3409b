// @globals addEventListener removeEventListener dispatchEvent reportError alert navigator Window
'use strict';

const { EventTarget } = require('../shared/event_target');

class Window extends EventTarget {
  /** @param {unknown} value */
  static [Symbol.hasInstance](value) {
    return value === globalThis;
  }
}

const { addEventListener, removeEventListener, dispatchEvent } = EventTarget.prototype;

const navigator = require('./refusals').refuseMembers({ language: 'en-US', onLine: true }, 'navigator', [
  'clipboard', 'geolocation', 'hardwareConcurrency', 'locks', 'mediaDevices', 'permissions', 'scheduling', 'sendBeacon',
  'serviceWorker', 'storage', 'userActivation', 'userAgent', 'platform', 'languages', 'maxTouchPoints', 'wakeLock',
]);

module.exports = {
  addEventListener,
  removeEventListener,
  dispatchEvent,
  navigator,
  Window,
  reportError: (/** @type {unknown} */ error) => binding('loop').reportError(error),
  // Departure: tutorials use it to show an order, so its message is a line of output.
  alert: (message = '') => binding('engine').print(`${message}\n`),
};
