// `process.allowedNodeEnvironmentFlags`, a set that cannot change and knows each spelling of a flag.
'use strict';

/** @type {string[]} */
const flags = require('../library/modules').fact('flags');

class NodeEnvironmentFlagsSet extends Set {
  constructor() {
    super();
    for (const flag of flags) super.add(flag);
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
    return name.startsWith('-') ? flags.includes(name.split('=')[0]) : flags.some((flag) => flag.replace(/^--?/, '') === name);
  }
}

module.exports = { allowed: Object.freeze(new NodeEnvironmentFlagsSet()) };
