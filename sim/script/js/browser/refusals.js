'use strict';

/**
 * Makes any use of these members end the run, since they are real but not modelled.
 * @template {object} Owner
 * @param {Owner} owner
 * @param {string} label
 * @param {string[]} names
 */
function refuseMembers(owner, label, names) {
  for (const name of names) {
    const refuse = () => unsupported(`${label}.${name}`);
    Object.defineProperty(owner, name, { get: refuse, set: refuse, configurable: true });
  }
  return owner;
}

/**
 * @param {string} message
 * @param {string} name
 * @returns {Error}
 */
const domError = (message, name) => new (require('../shared/dom_exception').DOMException)(message, name);

/**
 * @param {unknown} callback
 * @param {string} api
 */
function requireFunction(callback, api) {
  if (typeof callback !== 'function') {
    throw new TypeError(`Failed to execute '${api}': parameter 1 is not of type 'Function'.`);
  }
}

module.exports = { domError, refuseMembers, requireFunction };
