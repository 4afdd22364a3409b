'use strict';

const { completeLater } = require('./late_members');

const loop = binding('process');
const engine = binding('engine');

const errors = () => require('../library/errors');

function Process() {}
Object.defineProperty(Process, 'name', { value: 'process' });

/** @type {any} */
const process = new Process();

/** @param {any} code */
function setExitCode(code) {
  if (code != null && host.major >= 20) {
    const isNumeric = typeof code === 'string' && code !== '' && !Number.isNaN(Number(code));
    const value = isNumeric ? Number(code) : code;
    if (!Number.isSafeInteger(value)) {
      require('../library/modules').load('internal/validators').validateInteger(value, 'code');
    }
  }
  loop.setExitCode(code == null ? undefined : code | 0);
}

/** @param {string} api */
const nanoseconds = (api) => Math.round(engine.now(api) * 1e6) + 1e12;

/** @param {[number, number]} [since] */
function hrtime(since = [0, 0]) {
  if (!Array.isArray(since)) throw errors().errorFor('ERR_INVALID_ARG_TYPE', 'time', 'Array', since);
  if (since.length !== 2) throw errors().errorFor('ERR_OUT_OF_RANGE', 'time', 2, since.length);
  const span = nanoseconds('process.hrtime') - since[0] * 1e9 - since[1];
  const seconds = Math.floor(span / 1e9);
  return [seconds, span - seconds * 1e9];
}
hrtime.bigint = () => BigInt(nanoseconds('process.hrtime.bigint'));

/** @param {any} code No listener hears of it. */
function reallyExit(code) {
  loop.setExitCode(code | 0);
  process._exiting = true;
  loop.exit();
}

Object.assign(process, {
  nextTick: loop.nextTick,
  hrtime,
  uptime: () => engine.now('process.uptime') / 1000,
  exit(code) {
    if (code !== undefined || (arguments.length > 0 && host.major >= 22)) setExitCode(code);
    if (process.reallyExit === reallyExit) loop.exit();
    if (!process._exiting) Object.assign(process, { _exiting: true }).emit('exit', loop.exitCode() ?? 0);
    process.reallyExit(loop.exitCode() ?? 0);
  },
  reallyExit,
  _exiting: false,
  [Symbol.toStringTag]: 'process',
});
Object.defineProperty(process, 'exitCode', { get: loop.exitCode, set: setExitCode, enumerable: true });
completeLater(process, (key) => require('./members').complete(process, key));
// The console calls `nextTick`, which shows once that is replaced.
require('../library/modules').onChange(process, () => require('./standard_streams').divert());

module.exports = process;
