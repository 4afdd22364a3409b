// `process.allowedNodeEnvironmentFlags`, a set that cannot change and knows each spelling of a flag.
'use strict';

/** @type {string[]} */
const flags = require('../library/modules').fact('flags');

class NodeEnvironmentFlagsSet extends Set {
  get size() {
    return flags.length;
  }

  /** @type {(visit: Function, self?: unknown) => void} */
  forEach(visit, self) {
    for (const flag of flags) visit.call(self, flag, flag, this);
  }

  add() {
    return this;
  }

  delete() {
    return false;
  }

  clear() {}

  /** @param {unknown} key */
  has(key) {
    if (typeof key !== 'string') return false;
    const name = key.replaceAll('_', '-');
    return name.startsWith('-')
      ? flags.includes(name.split('=')[0])
      : flags.some((flag) => flag.replace(/^--?/, '') === name);
  }
}

for (const key of ['entries', 'keys', 'values', Symbol.iterator]) {
  const method = Set.prototype[key];
  Object.defineProperty(NodeEnvironmentFlagsSet.prototype, key, { value: () => method.call(new Set(flags)) });
}
Object.freeze(NodeEnvironmentFlagsSet.prototype);

module.exports = { allowed: Object.freeze(new NodeEnvironmentFlagsSet()) };
