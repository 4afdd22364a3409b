// @globals structuredClone
'use strict';

const cloning = require('../shared/structured_clone');

/** @param {string} message */
const cloneError = (message) => require('./errors').domError(message, 'DataCloneError');

/** The interfaces that are `[Serializable]`, and whose fields are all that they hold. */
const plainInterfaces = /^DOM(Point|Rect)(ReadOnly)?$/;

/** @param {any} value */
function copyOwn(value) {
  const name = value[Symbol.toStringTag];
  if (typeof name !== 'string' || plainInterfaces.test(name)) return undefined;
  if (name === 'Blob') return new (require('./body').Blob)([value], { type: value.type });
  if (name === 'DOMException') return require('./errors').domError(value.message, value.name);
  if (name === 'FormData' && host.name === 'firefox') unsupported('cloning a FormData', 'clone its entries');
  const isOfPlatform = require('./interfaces').parentOf(name) !== undefined ||
    value instanceof require('./event_target').EventTarget || value instanceof require('./event').Event;
  if (isOfPlatform) throw cloneError(cloning.uncloneable(value));
  return undefined;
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
