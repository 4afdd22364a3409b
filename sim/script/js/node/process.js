'use strict';

const loop = binding('process');
const engine = binding('engine');

const errors = () => require('./internal/errors');
const facts = () => require('./internal/process_facts');

function Process() {}
Object.defineProperty(Process, 'name', { value: 'process' });

/** @type {any} */
const process = new Process();

/** Makes `process` an emitter, and gives what it inherits as one. */
function emitterPrototype() {
  const EventEmitter = require('./events');
  const state = require('./internal/process_state');
  if (!state.isEmitter) {
    state.isEmitter = true;
    EventEmitter.call(process);
    process.on('warning', (warning) => require('./internal/warnings').printWarning(warning));
    process.on('newListener', (event) => {
      if (event === 'multipleResolves' && host.major < 25) unsupported("the event 'multipleResolves'");
      if (typeof event === 'string' && /^SIG[A-Z\d]+$/.test(event)) binding('tracking').untracked('a signal listener');
    });
  }
  return EventEmitter.prototype;
}

// Most programs want only what this file defines, so the other properties load when one is first read.
const inherited = new Proxy(
  {},
  {
    getPrototypeOf: emitterPrototype,
    has: (_target, name) => name in emitterPrototype() || name in facts(),
    get: (_target, name) => (name in emitterPrototype() ? emitterPrototype() : facts())[name],
  },
);

/** @param {any} code */
function setExitCode(code) {
  if (code != null && host.major >= 20) {
    const isNumeric = typeof code === 'string' && code !== '' && !Number.isNaN(Number(code));
    require('./internal/validate').validateInteger(isNumeric ? Number(code) : code, 'code');
  }
  loop.setExitCode(code == null ? undefined : code | 0);
}

/** @param {string} api */
const nanoseconds = (api) => Math.round(engine.now(api) * 1e6) + 1e12;

/** @param {[number, number]} [since] */
function hrtime(since = [0, 0]) {
  if (!Array.isArray(since)) throw errors().invalidArgType('time', 'Array', since);
  if (since.length !== 2) throw errors().outOfRange('time', '2', since.length);
  const span = nanoseconds('process.hrtime') - since[0] * 1e9 - since[1];
  const seconds = Math.floor(span / 1e9);
  return [seconds, span - seconds * 1e9];
}
hrtime.bigint = () => BigInt(nanoseconds('process.hrtime.bigint'));

Object.assign(process, {
  nextTick: loop.nextTick,
  hrtime,
  uptime: () => engine.now('process.uptime') / 1000,
  exit(code) {
    if (code !== undefined) setExitCode(code);
    loop.exit();
  },
  emitWarning: (warning, type, code) => require('./internal/warnings').emitWarning(warning, type, code),
  _exiting: false,
  [Symbol.toStringTag]: 'process',
});
Object.defineProperty(process, 'exitCode', { get: loop.exitCode, set: setExitCode, enumerable: true });
Object.setPrototypeOf(Process.prototype, inherited);

module.exports = process;
