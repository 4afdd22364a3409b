// Signals, which only the program's own process can send. Its listeners hear one in the next poll, if there is one.
'use strict';

const process = require('./process');
const { internalBinding, load } = require('../library/modules');
const { captureContext } = require('../system/libuv');

const ports = binding('ports');

const errors = () => require('../library/errors');

const invalid = -22;
const mostSignals = 64;
/** These do nothing to a process of Node's that does not listen for them. */
const ignored = ['SIGCHLD', 'SIGCONT', 'SIGPIPE', 'SIGURG', 'SIGWINCH', 'SIGXFSZ'];

/** @returns {Record<string, number>} */
const numbers = () => internalBinding('constants').os.signals;

/** @type {(errno: number, call: string) => Error} */
function failure(errno, call) {
  const { ErrnoException, errnoException } = load('internal/errors');
  return ErrnoException ? new ErrnoException(errno, call) : errnoException(errno, call);
}

/** @param {string} name */
function startListening(name) {
  if (name === 'SIGKILL' || name === 'SIGSTOP') throw failure(invalid, 'uv_signal_start');
  binding('tracking').untracked('a signal listener');
}

/** @type {(pid: unknown, number: number) => number} It gives an error's number, or 0. */
function _kill(pid, number) {
  if (number < 0 || number > mostSignals) return invalid;
  if (Number(pid) !== process.pid) unsupported('process.kill of another process', 'signal only process.pid');
  const names = Object.keys(numbers()).filter((each) => numbers()[each] === number);
  const name = names.find((each) => process.listenerCount(each) > 0);
  if (name === undefined) {
    if (number === 0 || ignored.includes(names[0])) return 0;
    unsupported(`dying of ${names[0] ?? `the signal ${number}`}`, 'listen for the signal, or use process.exit');
  }
  // libuv's signal pipe acts as the newest port: it keeps nothing alive, and comes after the pool and the other ports.
  const port = ports.open();
  ports.post(port, 'process.kill', captureContext(false)(() => {
    ports.close(port);
    process.emit(name, name, number);
  }));
  ports.setReceiving(port, true);
  return 0;
}

/** @type {(pid: any, signal: any) => boolean} */
function kill(pid, signal) {
  if (Number(pid ?? NaN) !== (pid | 0)) throw errors().errorFor('ERR_INVALID_ARG_TYPE', 'pid', 'number', pid);
  const number = signal === (signal | 0) ? signal : numbers()[signal || 'SIGTERM'];
  if (number === undefined) throw errors().errorFor('ERR_UNKNOWN_SIGNAL', signal);
  const errno = process._kill(pid, number);
  if (errno) throw failure(errno, 'kill');
  return true;
}

module.exports = { _kill, kill, startListening };
