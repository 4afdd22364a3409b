// @globals console
'use strict';

const { console } = require('../shared/console');

/** A task is only a label for the debugger. */
const createTask = () => ({ run: (/** @type {() => unknown} */ callback) => callback() });

binding('interfaces').defer(console, 'console.prototype', (name, description) => {
  const { plain, unmodelled } = require('./interfaces');
  const member = name === 'createTask' ? plain(createTask) : unmodelled('console', name, description);
  Object.defineProperty(console, name, { ...member, enumerable: true, configurable: true });
});

module.exports = { console };
