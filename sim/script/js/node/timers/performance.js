// @globals performance
// Most puzzles want only `performance.now`, so the object takes on the rest of Node's when it is asked for more.
'use strict';

const { load, onChange } = require('../library/modules');
const { completeLater } = require('../process/late_members');

const engine = binding('engine');

const prototype = {
  now() {
    if (this === performance || host.major < 20) return engine.now('performance.now');
    return load('perf_hooks').Performance.prototype.now.call(this);
  },
};
Object.defineProperty(prototype, 'now', { writable: host.major >= 20, enumerable: host.major >= 20 });

const performance = Object.create(prototype);
completeLater(performance, () => load('internal/perf/performance'));

/** @param {any} exported Of `internal/perf/performance`, whose object this one replaces. */
function adopt(exported) {
  const made = exported.performance;
  Object.setPrototypeOf(prototype, Object.getPrototypeOf(made));
  Object.defineProperties(performance, Object.getOwnPropertyDescriptors(made));
  made.dispatchEvent = (/** @type {object} */ event) => performance.dispatchEvent(event);
  exported.performance = performance;
  onChange(exported.Performance.prototype, () => Reflect.deleteProperty(prototype, 'now'));
}

module.exports = { adopt, performance };
