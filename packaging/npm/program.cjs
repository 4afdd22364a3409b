// Where the compiled program is, and what it needs to find in its environment.
'use strict';

const path = require('node:path');

const programPath = path.join(__dirname, 'native', 'bin', 'tickwise');

/** @returns {NodeJS.ProcessEnv} */
function programEnvironment() {
  const compiler = path.join(__dirname, 'typescript.cjs');
  return { ...process.env, TICKWISE_NODE: process.execPath, TICKWISE_TYPESCRIPT: compiler };
}

/** @param {Error} cause Why the program could not be started. */
function cannotStart(cause) {
  const message =
    `cannot start ${programPath} (${cause.message}). A packed Tickwise runs only on the kind of system that ` +
    'packed it; installing from its git URL builds it for this one.';
  return new Error(message, { cause });
}

module.exports = { cannotStart, programEnvironment, programPath };
