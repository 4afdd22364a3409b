// @globals structuredClone
'use strict';

const cloning = require('../shared/structured_clone');

/** @param {string} message */
const cloneError = (message) => require('./errors').domError(message, 'DataCloneError');

/** @param {object} value No object of the page's own is cloned. */
function copyOwn(value) {
  if (value instanceof require('./event_target').EventTarget || value instanceof require('./event').Event) {
    throw cloneError(cloning.uncloneable(value));
  }
}

const platform = { cloneError, copyOwn };

/** @type {(value: unknown, transfer?: Iterable<unknown>, copies?: Map<unknown, unknown>) => any} */
const clone = (value, transfer, copies) => cloning.clone(platform, value, transfer, copies);

/**
 * @param {unknown} value
 * @param {{ transfer?: Iterable<unknown> }} [options]
 */
function structuredClone(value, options) {
  if (arguments.length === 0) throw new TypeError('The "value" argument must be specified');
  return clone(value, options?.transfer);
}

module.exports = { clone, structuredClone };
