// NODE_OPTIONS loads this into each Node of a run, and into each Worker. Even a Node that is refused must parse it.
'use strict';

const { appendFileSync } = require('fs');
const { dirname, join } = require('path');

const oldestNode = 18;
const folder = process.env.TICKWISE_HUNT;

if (folder !== undefined) {
  try {
    if (parseInt(process.versions.node) < oldestNode) throw new Error(`it needs Node ${oldestNode} or later`);
    require('./start.cjs').start();
  } catch (error) {
    const reason = `Node ${process.versions.node} at ${process.execPath}: ${/** @type {Error} */ (error).message}`;
    appendFileSync(join(folder, 'journal'), `${JSON.stringify(['refusal', reason])}\n`);
    process.exit(2);
  }
  for (const file of Object.keys(require.cache)) {
    if (dirname(file) === __dirname) delete require.cache[file];
  }
}
