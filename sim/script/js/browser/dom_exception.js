// @globals DOMException
'use strict';

const legacyCodes = {
  IndexSizeError: 1,
  HierarchyRequestError: 3,
  InvalidCharacterError: 5,
  NotFoundError: 8,
  NotSupportedError: 9,
  InvalidStateError: 11,
  SyntaxError: 12,
  InvalidAccessError: 15,
  SecurityError: 18,
  NetworkError: 19,
  AbortError: 20,
  QuotaExceededError: 22,
  TimeoutError: 23,
  DataCloneError: 25,
};

class DOMException extends Error {
  #name;
  #message;

  /** @param {string | { name?: string, cause?: unknown }} [name] */
  constructor(message = '', name = 'Error') {
    const options = typeof name === 'object' && name !== null ? name : { name };
    super(undefined, options);
    this.#name = String(options.name ?? 'Error');
    this.#message = String(message);
    const frames = this.stack?.match(/^ {4}at .*$/gm) ?? [];
    this.stack = [this.toString(), ...frames].join('\n');
  }

  get name() {
    return this.#name;
  }

  get message() {
    return this.#message;
  }

  /** @returns {number} */
  get code() {
    return legacyCodes[this.#name] ?? 0;
  }

  get [Symbol.toStringTag]() {
    return 'DOMException';
  }
}

Object.assign(DOMException, { ABORT_ERR: 20, TIMEOUT_ERR: 23, DATA_CLONE_ERR: 25 });
require('./interfaces').expose(DOMException);

module.exports = { DOMException };
