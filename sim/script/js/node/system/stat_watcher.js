// `fs.watchFile`, which is libuv's uv_fs_poll: a `stat` on the pool at each interval.
'use strict';

const { existing } = require('./file_calls');
const { start, textOf, touching } = require('./file_requests');
const { statusOf, typed } = require('./file_status');
const { LoopHold } = require('./libuv');

const timers = binding('timers');

class StatWatcher {
  #hold = new LoopHold();
  #isBig;
  /** @type {unknown} */
  #timer;
  /** @type {unknown} The entry's times, which each change replaces, or the number of the error. */
  #seen;
  #status = statusOf();
  /** @type {any} */
  onchange;

  /** @param {boolean} isBig */
  constructor(isBig) {
    binding('tracking').untracked('fs.watchFile');
    this.#isBig = isBig;
  }

  /** @type {(given: any, interval: number) => number} */
  start(given, interval) {
    this.#hold.update({ isActive: true });
    this.#poll(textOf(given), interval);
    return 0;
  }

  /** @type {(path: string, interval: number) => void} */
  #poll(path, interval) {
    const look = (/** @type {any} */ entry) => [entry.times, statusOf(entry)];
    const steps = [() => look(existing(path).entry)];
    const request = { api: 'fs.watchFile', syscall: 'stat', ...touching('sees', path), steps };
    start(request, (/** @type {any} */ error, found) => {
      if (!this.#hold.isActive) return;
      const [seen, status] = found ?? [error.errno, statusOf()];
      const isNews = seen !== this.#seen && (error || this.#seen !== undefined);
      const both = [...status, ...this.#status];
      this.#seen = seen;
      if (found) this.#status = status;
      require('../timers/timers');
      this.#timer = timers.setTimeout(() => this.#poll(path, interval), interval);
      timers.setRef(/** @type {object} */ (this.#timer), false);
      if (isNews) this.onchange(error?.errno ?? 0, typed(both, this.#isBig));
    });
  }

  close() {
    timers.clearTimeout(this.#timer);
    this.#hold.update({ isActive: false });
    binding('handles').closeSilently();
  }

  ref() {
    this.#hold.update({ isReferenced: true });
  }

  unref() {
    this.#hold.update({ isReferenced: false });
  }

  getAsyncId() {
    return 0;
  }
}

module.exports = { StatWatcher };
