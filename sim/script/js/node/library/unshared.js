// For a search without time: takes apart what Node's library shares between callbacks that otherwise commute.
'use strict';

const library = binding('library');
const tracker = binding('tracker');

/** @type {(prototype: object, key: string) => void} Each instance keeps that field in a variable of its own. */
function setApart(prototype, key) {
  // `inspect` reads the tag of all that it shows, and would show an accessor.
  Object.defineProperty(prototype, Symbol.toStringTag, { configurable: true, get: tracker.needTime });
  Object.defineProperty(prototype, key, {
    configurable: true,
    set(value) {
      const set = (/** @type {unknown} */ next) => void (value = next);
      Object.defineProperty(this, key, { configurable: true, enumerable: true, get: () => value, set });
    },
  });
}

/** @type {Record<string, (exports: any) => void>} By module. */
module.exports = {
  __proto__: /** @type {any} */ (null),
  // A place in the pool.
  buffer({ Buffer }) {
    const get = tracker.zeroForBuiltins.bind(undefined, Buffer.poolSize);
    Object.defineProperty(Buffer, 'poolSize', { get, set: tracker.needTime });
  },
  // Its classes of streams load late, and to set one must not pass for that.
  fs(fs) {
    for (const key of ['ReadStream', 'WriteStream', 'FileReadStream', 'FileWriteStream']) {
      const { set } = /** @type {any} */ (Object.getOwnPropertyDescriptor(fs, key));
      Object.defineProperty(fs, key, {
        set(value) {
          tracker.noteEffect();
          set(value);
        },
      });
    }
  },
  // A parser that has been used.
  'internal/freelist': (list) => ((list.FreeList ?? list).prototype.free = () => true),
  // The first call of a log that is off.
  'internal/util/debuglog'(log) {
    if (require('../process/environment').given.NODE_DEBUG) return;
    const { debuglog } = log;
    const silent = Object.assign(() => {}, { enabled: false });
    const isForLibrary = () => library.isLoading();
    log.debuglog = new Proxy(debuglog, { apply: (own, _, values) => (isForLibrary() ? silent : own(...values)) });
  },
  net: ({ Server }) => setApart(Server.prototype, '_connections'),
};
