// The errors that the web's APIs throw.
'use strict';

/**
 * @param {string} message
 * @param {string} name
 * @returns {Error}
 */
const domError = (message, name) => new (require('./dom_exception').DOMException)(message, name);

/**
 * @param {unknown} callback
 * @param {string} api
 */
function requireFunction(callback, api) {
  if (typeof callback !== 'function') {
    throw new TypeError(`Failed to execute '${api}': parameter 1 is not of type 'Function'.`);
  }
}

/** @param {unknown} self The `this` of one of the window's methods, which may also be called on nothing. */
function requireWindow(self) {
  if (self != null && self !== globalThis) throw new TypeError('Illegal invocation');
}

module.exports = { domError, requireFunction, requireWindow };
