// Rewrites the constructs that QuickJS runs in another order than V8, far more slowly or not at all. The new code calls
// ../mended. The build runs this on the built-in modules too, where there are no bindings.
'use strict';

const { parse } = require('acorn');
const { Edits } = require('./edits');
const { functionOf, linkTree, resolveNames } = require('./tree');

/** @typedef {import('./tree').Node} Node */

/**
 * @param {string} text
 * @param {object} options
 */
const nodesOf = (text, options) =>
  linkTree(Object.assign(parse(text, { ecmaVersion: 'latest', ...options }), { start: 0, end: text.length }));

/**
 * @param {Node[]} nodes
 * @param {Edits} edits
 */
function mendSlowCode(nodes, edits) {
  const loops = nodes.filter(({ type }) => type === 'ForStatement' || type.endsWith('WhileStatement'));
  const branching = nodes.filter(({ left, right }) => left?.callee?.name && left.callee.name === right.callee?.name);
  if (loops.length + branching.length === 0) return;
  resolveNames(nodes);
  for (const owner of new Set(branching.map(functionOf))) {
    if (owner.params) require('./recursion').mendRecursion(owner, edits);
  }
  if (loops.length === 0) return;
  require('./busy_waits').mendBusyWaits(loops, edits);
  for (const loop of loops) require('./counting_loops').mendCountingLoop(loop, edits);
}

/**
 * @param {string} text
 * @param {boolean} isModule
 * @returns {string | undefined} The new text, if there is one.
 */
function rewriteProgram(text, isModule) {
  try {
    const nodes = nodesOf(text, { sourceType: isModule ? 'module' : 'script' });
    const edits = new Edits(text);
    mendSlowCode(nodes, edits);
    return edits.isEmpty ? undefined : edits.textOf(nodes[0]);
  } catch (error) {
    if (error.pos === undefined) throw error;
    return undefined;
  }
}

module.exports = { rewriteProgram };
