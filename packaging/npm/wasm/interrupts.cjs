// Carries Ctrl-C from the main thread, which gets signals, to the worker, which never returns to its event loop.
'use strict';

const isPending = 0;
const awaitsInput = 1;
/** A program that reads no clock for so long is in one long computation. */
const patienceMs = 2000;

class Interrupts {
  /** @param {Int32Array} cells */
  constructor(cells = new Int32Array(new SharedArrayBuffer(8))) {
    this.cells = cells;
  }

  /** On the main thread. If the worker cannot take the signal, it ends the process, as it would with no handler. */
  forward() {
    const die = () => process.removeAllListeners('SIGINT').kill(process.pid, 'SIGINT');
    process.on('SIGINT', () => {
      if (Atomics.load(this.cells, awaitsInput)) die();
      Atomics.store(this.cells, isPending, 1);
      setTimeout(() => Atomics.load(this.cells, isPending) && die(), patienceMs).unref();
    });
  }

  /** In the worker: whether a signal has come since the last call. */
  take() {
    return Atomics.exchange(this.cells, isPending, 0) === 1;
  }

  /**
   * @template T
   * @param {() => T} read
   */
  whileBlocked(read) {
    Atomics.store(this.cells, awaitsInput, 1);
    try {
      return read();
    } finally {
      Atomics.store(this.cells, awaitsInput, 0);
    }
  }
}

module.exports = { Interrupts };
