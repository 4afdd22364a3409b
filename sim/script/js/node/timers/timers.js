// @globals setTimeout setInterval setImmediate clearTimeout clearInterval clearImmediate
'use strict';

const loop = binding('timers');

const { setTimeout, setInterval, clearTimeout, clearInterval } = loop;

const anew = 'clear the timer, and set another';

/** @type {(immediate: any) => void} */
let cancelImmediate;

/** The binding makes the instances. */
class Timeout {
  constructor() {
    unsupported('the constructor of timers', 'use setTimeout');
  }

  refresh() {
    loop.refresh(this);
    return this;
  }

  ref() {
    loop.setRef(this, true);
    return this;
  }

  unref() {
    loop.setRef(this, false);
    return this;
  }

  hasRef() {
    return loop.describe(this).referenced;
  }

  close() {
    clearTimeout(this);
    return this;
  }

  [Symbol.toPrimitive]() {
    return require('./numbers').numberOf(this);
  }

  // Programs read Node's own fields, and stop a timer by emptying them.

  get _destroyed() {
    return !loop.describe(this).active;
  }

  get _idleTimeout() {
    return this._onTimeout === null ? -1 : loop.describe(this).delay;
  }

  set _idleTimeout(delay) {
    if (delay !== -1) unsupported("setting a timer's _idleTimeout", anew);
    clearTimeout(this);
  }

  get _onTimeout() {
    return loop.describe(this).callback;
  }

  set _onTimeout(callback) {
    if (callback && !this._destroyed) unsupported("setting a timer's _onTimeout", anew);
    clearTimeout(this);
  }

  get _repeat() {
    const { repeats, delay } = loop.describe(this);
    return repeats ? delay : null;
  }

  set _repeat(period) {
    if (!period || !loop.repeat(this, period)) unsupported("setting a timer's _repeat", anew);
  }
}
loop.register(Timeout.prototype);

class Immediate {
  /** False while an `init` hook runs. */
  #wasQueued = false;
  #referenced = true;

  /**
   * @param {Function} callback
   * @param {unknown[]} values
   */
  constructor(callback, values) {
    loop.setImmediate(callback, this, values.length === 0 ? undefined : values);
    this.#wasQueued = true;
  }

  static {
    cancelImmediate = (immediate) => {
      if (typeof immediate === 'object' && immediate !== null && #wasQueued in immediate) {
        loop.clearImmediate(immediate);
      } else if (immediate && !immediate._destroyed && host.major < 24) {
        // It spoils Node's count of them.
        unsupported('clearImmediate of what is no immediate', 'give it only what setImmediate returned');
      }
    };
  }

  ref() {
    loop.setImmediateRef(this, (this.#referenced = true));
    return this;
  }

  unref() {
    if (!this.#wasQueued) unsupported('unref of an immediate inside its init hook', 'unref what setImmediate returns');
    loop.setImmediateRef(this, (this.#referenced = false));
    return this;
  }

  hasRef() {
    return this.#referenced && !this._destroyed;
  }

  get _destroyed() {
    return this.#wasQueued && !loop.isImmediateWaiting(this);
  }
}

/** @type {(callback: Function, ...values: unknown[]) => Immediate} */
function setImmediate(callback, ...values) {
  return new Immediate(callback, values);
}

/** @param {unknown} immediate */
function clearImmediate(immediate) {
  cancelImmediate(immediate);
}

if (host.major < 14) Reflect.deleteProperty(Timeout.prototype, Symbol.toPrimitive);

const unmodelledFields = {
  Timeout: ['_idlePrev', '_idleNext', '_idleStart', '_timerArgs', ...(host.major < 11 ? ['_called'] : [])],
  Immediate: ['_idleNext', '_idlePrev', '_onImmediate', '_argv'],
};
const inspectKey = Symbol.for('nodejs.util.inspect.custom');
for (const { name, prototype } of [Timeout, Immediate]) {
  if (host.major < 11) Reflect.deleteProperty(prototype, 'hasRef');
  for (const key of unmodelledFields[name]) {
    const refuse = () => require('./fields').refuseField(name, key);
    Object.defineProperty(prototype, key, { get: refuse, set: refuse, configurable: true });
  }
  binding('engine').deferFields(prototype, (handle) => require('./fields').giveFields(name, handle));
  // Node would show its private fields, among them a clock reading and an async id.
  const inspect = (/** @type {number} */ depth) =>
    depth < 0 ? `[${name}]` : unsupported(`printing the ${name} object`, 'leave it out of what is printed');
  Object.defineProperty(prototype, inspectKey, { value: inspect, writable: true, configurable: true });
}

if (host.major >= 18) {
  Timeout.prototype[Symbol.dispose] = function () {
    clearTimeout(this);
  };
  Immediate.prototype[Symbol.dispose] = function () {
    clearImmediate(this);
  };
}

const promises = () => require('./promises');
for (const set of host.major < 12 ? [] : [setTimeout, setImmediate]) {
  Object.defineProperty(set, Symbol.for('nodejs.util.promisify.custom'), { get: () => promises()[set.name] });
}

module.exports = { setTimeout, clearTimeout, setImmediate, clearImmediate, setInterval, clearInterval };
if (host.major >= 20) Object.defineProperty(module.exports, 'promises', { get: promises, enumerable: true });
