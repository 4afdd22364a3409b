// `process.kill` of the program's own process. Its listeners hear the signal in the next poll, if there is one.
'use strict';

const process = require('./process');
const { captureContext } = require('../system/libuv');

const ports = binding('ports');

/** Linux's numbers for the signals that a program may listen for. */
const numbers = { SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGUSR2: 12, SIGALRM: 14, SIGTERM: 15, SIGWINCH: 28 };

/**
 * @param {number} pid
 * @param {string | number} signal
 */
function kill(pid, signal = 'SIGTERM') {
  if (pid !== process.pid) unsupported('process.kill of another process');
  if (signal === 0) return true;
  const [name, number] = Object.entries(numbers).find((names) => names.includes(signal)) ?? [];
  if (name === undefined) unsupported(`the signal ${signal}`);
  if (process.listenerCount(name) === 0) unsupported(`dying of ${name}`);
  // libuv's signal pipe acts as the newest port: it keeps nothing alive, and comes after the pool and the other ports.
  const port = ports.open();
  ports.post(port, 'process.kill', captureContext(false)(() => {
    ports.close(port);
    process.emit(name, name, number);
  }));
  ports.setReceiving(port, true);
  return true;
}

module.exports = { kill };
