'use strict';

const { locate } = require('../system/file_calls');
const { describe, named, perform, textOf, touching } = require('../system/file_requests');
const { listen } = require('../system/inotify');
const { LoopHold, captureContext } = require('../system/libuv');

class FSEvent {
  #hold = new LoopHold();
  #inContext = captureContext();
  /** @type {(() => void) | undefined} */
  #stop;
  /** @type {any} */
  onchange;

  get initialized() {
    return this.#hold.isActive;
  }

  /** @type {(given: any, isPersistent: boolean, isRecursive: boolean, encoding: unknown) => number} */
  start(given, isPersistent, _isRecursive, encoding) {
    binding('tracking').untracked('fs.watch');
    const path = textOf(given);
    const step = () => {
      const { entry, fault = 'ENOENT' } = locate(path, true);
      if (!entry?.allows(4)) return describe(entry ? 'EACCES' : fault)[0];
      this.#stop = listen(entry, path.slice(path.lastIndexOf('/') + 1), (type, name) =>
        this.#inContext(() => this.onchange(0, type, named(name, encoding)))());
      this.#hold.update({ isActive: true, isReferenced: isPersistent });
      return 0;
    };
    return perform({ syscall: 'watch', ...touching('lists', path), steps: [step] }, undefined);
  }

  close() {
    if (!this.initialized) return;
    this.#stop?.();
    this.#hold.update({ isActive: false });
    binding('handles').closeSilently();
  }

  ref() {
    this.#hold.update({ isReferenced: true });
  }

  unref() {
    this.#hold.update({ isReferenced: false });
  }

  hasRef() {
    return this.#hold.isReferenced;
  }
}

module.exports = { FSEvent };
