// @globals setTimeout setInterval setImmediate clearTimeout clearInterval clearImmediate
'use strict';

const loop = binding('timers');

const longestDelay = 2 ** 31 - 1;

/** @type {Map<string, Timeout>} The timers whose number the program has asked for. */
const timersByNumber = new Map();

/** @param {unknown} callback */
const refuse = (callback) => require('./internal/callbacks').refuseCallback(callback);

/** @type {(timer: unknown) => void} */
let cancelTimer;
/** @type {(immediate: unknown) => void} */
let cancelImmediate;

class Timeout {
  #id;
  #callback;
  #values;
  #delay;
  #repeats;
  #referenced = true;
  /** @type {number | undefined} */
  #number;

  /**
   * @param {Function | null} callback
   * @param {any} delay
   * @param {unknown[]} values
   * @param {boolean} repeats
   */
  constructor(callback, delay, values, repeats) {
    if (typeof callback !== 'function') throw refuse(callback);
    delay = delay === undefined ? 1 : delay * 1;
    if (!(delay >= 1 && delay <= longestDelay)) {
      if (!(delay >= 0 && delay < 1)) require('./internal/warnings').warnOfDelay(delay);
      delay = 1;
    }
    this.#callback = /** @type {Function | null} */ (callback);
    this.#values = values.length === 0 ? undefined : values;
    this.#delay = delay;
    this.#repeats = repeats;
    this.#id = loop.start(callback, this, this.#values, delay, repeats);
  }

  static {
    cancelTimer = (timer) => {
      if (typeof timer !== 'object' || timer === null || !(#id in timer)) return;
      loop.clear(timer.#id);
      timer.#callback = null;
    };
  }

  refresh() {
    if (this.#callback === null || loop.refresh(this.#id)) return this;
    this.#id = loop.start(this.#callback, this, this.#values, this.#delay, this.#repeats);
    if (!this.#referenced) loop.setRef(this.#id, false);
    return this;
  }

  ref() {
    loop.setRef(this.#id, (this.#referenced = true));
    return this;
  }

  unref() {
    loop.setRef(this.#id, (this.#referenced = false));
    return this;
  }

  hasRef() {
    return this.#referenced;
  }

  close() {
    cancelTimer(this);
    return this;
  }

  [Symbol.toPrimitive]() {
    this.#number ??= timersByNumber.size + 2;
    timersByNumber.set(String(this.#number), this);
    return this.#number;
  }

  // Programs read Node's own fields, and stop a timer by emptying them.

  get _destroyed() {
    return !loop.isActive(this.#id);
  }

  get _idleTimeout() {
    return this.#callback === null ? -1 : this.#delay;
  }

  set _idleTimeout(delay) {
    this.#stopIf(delay === -1, '_idleTimeout');
  }

  get _onTimeout() {
    return this.#callback;
  }

  set _onTimeout(callback) {
    this.#stopIf(!callback, '_onTimeout');
  }

  get _repeat() {
    return this.#repeats ? this.#delay : null;
  }

  set _repeat(_period) {
    this.#stopIf(false, '_repeat');
  }

  /**
   * @param {boolean} emptied
   * @param {string} field
   */
  #stopIf(emptied, field) {
    if (!emptied) unsupported(`setting a timer's ${field}`);
    cancelTimer(this);
  }
}

class Immediate {
  #id;
  #referenced = true;

  /**
   * @param {Function} callback
   * @param {unknown[]} values
   */
  constructor(callback, values) {
    if (typeof callback !== 'function') throw refuse(callback);
    this.#id = loop.setImmediate(callback, this, values.length === 0 ? undefined : values);
  }

  static {
    cancelImmediate = (immediate) => {
      if (typeof immediate === 'object' && immediate !== null && #id in immediate) loop.clearImmediate(immediate.#id);
    };
  }

  ref() {
    loop.setImmediateRef(this.#id, (this.#referenced = true));
    return this;
  }

  unref() {
    loop.setImmediateRef(this.#id, (this.#referenced = false));
    return this;
  }

  hasRef() {
    return this.#referenced && !this._destroyed;
  }

  get _destroyed() {
    return !loop.isImmediateWaiting(this.#id);
  }
}

/** @type {(callback: Function, delay?: number, ...values: unknown[]) => Timeout} */
function setTimeout(callback, delay, ...values) {
  return new Timeout(callback, delay, values, false);
}

/** @type {(callback: Function, delay?: number, ...values: unknown[]) => Timeout} */
function setInterval(callback, delay, ...values) {
  return new Timeout(callback, delay, values, true);
}

/** @type {(callback: Function, ...values: unknown[]) => Immediate} */
function setImmediate(callback, ...values) {
  return new Immediate(callback, values);
}

/** @param {unknown} timer */
function clearTimeout(timer) {
  cancelTimer(typeof timer === 'number' || typeof timer === 'string' ? timersByNumber.get(String(timer)) : timer);
}

/** @param {unknown} timer */
function clearInterval(timer) {
  clearTimeout(timer);
}

/** @param {unknown} immediate */
function clearImmediate(immediate) {
  cancelImmediate(immediate);
}

const promises = () => require('./timers/promises');
for (const set of [setTimeout, setImmediate]) {
  Object.defineProperty(set, Symbol.for('nodejs.util.promisify.custom'), { get: () => promises()[set.name] });
}

module.exports = { setTimeout, clearTimeout, setImmediate, clearImmediate, setInterval, clearInterval };
if (host.major >= 16) Object.defineProperty(module.exports, 'promises', { get: promises, enumerable: true });
