// The functions on `events` that take an EventEmitter or an EventTarget.
'use strict';

const { deferred } = require('../../shared/deferred');
const { abortedBy, invalidArgType } = require('./errors');
const { validateAbortSignal } = require('./validate');

/** @typedef {import('../../shared/abort').AbortSignal} AbortSignal */

const targets = () => require('./listeners');
const isEmitter = (/** @type {any} */ source) => typeof source?.on === 'function';

/**
 * Adds a listener to either kind of source.
 * @param {any} source
 * @param {string | symbol} name
 * @param {(...values: any[]) => void} listener
 * @returns {() => void} Removes it again.
 */
function listen(source, name, listener, once = false) {
  if (isEmitter(source)) {
    source[once ? 'once' : 'on'](name, listener);
    return () => source.removeListener(name, listener);
  }
  if (typeof source?.addEventListener !== 'function') throw invalidArgType('emitter', 'EventEmitter', source);
  source.addEventListener(name, listener, { once });
  return () => source.removeEventListener(name, listener);
}

/** @param {AbortSignal | undefined} signal */
function checkSignal(signal) {
  validateAbortSignal(signal, 'options.signal');
  if (signal?.aborted) throw abortedBy(signal);
}

/**
 * @param {any} source
 * @param {string | symbol} name
 * @param {AbortSignal | undefined} signal
 * @returns {Promise<unknown[]>}
 */
function nextEmission(source, name, signal) {
  return new Promise((resolve, reject) => {
    /** @type {(() => void)[]} */
    const removers = [];
    const settle = (/** @type {(result: any) => void} */ how, /** @type {unknown} */ result) => {
      for (const remove of removers) remove();
      how(result);
    };
    removers.push(listen(source, name, (...values) => settle(resolve, values), true));
    if (name !== 'error' && isEmitter(source)) {
      removers.push(listen(source, 'error', (error) => settle(reject, error), true));
    }
    if (signal) removers.push(targets().onAbort(signal, () => settle(reject, abortedBy(signal))));
  });
}

/**
 * Node's is an async function that returns a promise, and so settles a step after that promise.
 * @param {any} source
 * @param {string | symbol} name
 * @param {{ signal?: AbortSignal }} [options]
 */
async function onceAsync(source, name, options) {
  checkSignal(options?.signal);
  return nextEmission(source, name, options?.signal);
}

/** @type {(value: unknown, done: boolean) => any} Programs print these, so the order of the keys shows. */
const step = (value, done) => (host.major >= 26 ? { done, value } : { value, done });

/** The iterator of `events.on`. Each `next` gives a promise that the event itself settles. */
class EventIterator {
  /** @type {unknown[]} */
  #unread = [];
  /** @type {PromiseWithResolvers<IteratorResult<unknown>>[]} */
  #readers = [];
  /** @type {(() => void)[]} */
  #removers = [];
  /** @type {{ error: unknown } | undefined} */
  #failure;
  #isFinished = false;
  #isPaused = false;
  #source;
  #marks;

  /**
   * @param {any} source
   * @param {string | symbol} name
   * @param {{ signal?: AbortSignal, close?: string[], highWaterMark?: number, lowWaterMark?: number }} options
   * @param {(values: unknown[]) => unknown} pick Makes an item of an event's arguments.
   */
  constructor(source, name, { signal, close = [], highWaterMark = Infinity, lowWaterMark = 1 }, pick) {
    checkSignal(signal);
    this.#source = source;
    this.#marks = { highWaterMark, lowWaterMark };
    this.#removers.push(listen(source, name, (...values) => this.#receive(pick(values))));
    if (name !== 'error' && isEmitter(source)) {
      this.#removers.push(listen(source, 'error', (error) => this.throw(error)));
    }
    for (const closing of close) this.#removers.push(listen(source, closing, () => this.return()));
    if (signal) this.#removers.push(targets().onAbort(signal, () => this.throw(abortedBy(signal))));
  }

  /** @param {unknown} value */
  #receive(value) {
    if (this.#readers.length > 0) {
      this.#readers.shift()?.resolve(step(value, false));
    } else if (this.#unread.push(value) > this.#marks.highWaterMark && !this.#isPaused) {
      this.#isPaused = true;
      this.#source.pause();
    }
  }

  next() {
    if (this.#unread.length > 0) {
      const value = this.#unread.shift();
      if (this.#isPaused && this.#unread.length < this.#marks.lowWaterMark) {
        this.#source.resume();
        this.#isPaused = false;
      }
      return Promise.resolve(step(value, false));
    }
    const failure = this.#failure;
    this.#failure = undefined;
    if (failure) return Promise.reject(failure.error);
    if (this.#isFinished) return this.return();
    this.#readers.push(deferred());
    return this.#readers[this.#readers.length - 1].promise;
  }

  return() {
    for (const remove of this.#removers.splice(0)) remove();
    this.#isFinished = true;
    this.#isPaused &&= host.major < 24; // Since then, a source stays paused once the iterator has ended.
    for (const reader of this.#readers.splice(0)) reader.resolve(step(undefined, true));
    return Promise.resolve(step(undefined, true));
  }

  /** @param {unknown} error */
  throw(error) {
    if (this.#readers.length > 0) this.#readers.shift()?.reject(error);
    else this.#failure = { error };
    this.return();
  }

  [Symbol.asyncIterator]() {
    return this;
  }
}

/**
 * @param {any} source
 * @param {string | symbol} name
 * @param {ConstructorParameters<typeof EventIterator>[2]} [options]
 */
function on(source, name, options = {}) {
  return new EventIterator(source, name, host.major < 20 ? { signal: options.signal } : options, (values) => values);
}

/**
 * @param {AbortSignal} signal
 * @param {() => void} listener
 */
function addAbortListener(signal, listener) {
  validateAbortSignal(signal ?? null, 'signal');
  if (signal.aborted) require('../../shared/microtask').queueMicrotask(() => listener());
  const remove = signal.aborted ? () => {} : targets().onAbort(signal, listener);
  return { [Symbol.dispose ?? Symbol.for('nodejs.dispose')]: remove };
}

/**
 * @param {any} source
 * @param {string} name
 */
function getEventListeners(source, name) {
  if (typeof source.listeners === 'function') return source.listeners(name);
  return targets().entriesOf(source, name).map((entry) => entry.listener);
}

/** @param {any} source */
function getMaxListeners(source) {
  return source.getMaxListeners?.() ?? targets().limitOf(source);
}

/**
 * @param {number} limit
 * @param {any[]} sources
 */
function setMaxListeners(limit, ...sources) {
  if (sources.length === 0) require('../events').defaultMaxListeners = limit;
  for (const source of sources) {
    if (source.setMaxListeners) source.setMaxListeners(limit);
    else targets().limits.set(source, limit);
  }
}

module.exports = {
  EventIterator,
  addAbortListener,
  getEventListeners,
  getMaxListeners,
  on,
  once: host.major < 15 ? nextEmission : onceAsync,
  setMaxListeners,
};
