// Rewrites the constructs that QuickJS runs in another order than V8, or far more slowly. The new code calls ../mended.
// The build runs this on the built-in modules too, where there are no bindings.
'use strict';

const { getLineInfo, parse } = require('acorn');
const { Edits } = require('./edits');
const { functionOf, linkTree, resolveNames } = require('./tree');

/** @typedef {import('./tree').Node} Node */

/**
 * @param {string} text
 * @param {object} options
 * @param {(nodes: Node[], edits: Edits) => void} mendMore
 */
function rewrite(text, options, mendMore) {
  const program = Object.assign(parse(text, { ecmaVersion: 'latest', ...options }), { start: 0, end: text.length });
  const nodes = linkTree(program);
  const edits = new Edits(text);
  mendMore(nodes, edits);
  if (nodes.some((node) => node.await || node.delegate)) require('./async_iteration').mendAsyncIteration(nodes, edits);
  return edits.isEmpty ? undefined : edits.textOf(program);
}

/** @param {string} text The body of a function. */
const rewriteBuiltin = (text) => rewrite(text, { allowReturnOutsideFunction: true }, () => {}) ?? text;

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
 * @param {string} file
 * @param {boolean} isModule
 * @param {number} prefixLength How much of the first line is not the program's.
 * @returns {string | SyntaxError | undefined} The new text, or why there is none; undefined if the text is fine.
 */
function rewriteProgram(text, file, isModule, prefixLength) {
  /** @type {Parameters<typeof rewrite>[2]} */
  const mendMore = (nodes, edits) => {
    mendSlowCode(nodes, edits);
    for (const node of nodes.filter(({ type }) => type === 'ImportExpression')) {
      edits.replace(node, (call) => `__tickwise.importFrom(${JSON.stringify(file)})${call().slice('import'.length)}`);
    }
    if (host.major < 12) require('./node_10').mendForNode10(nodes, edits);
  };
  try {
    return rewrite(text, { sourceType: isModule ? 'module' : 'script' }, mendMore);
  } catch (error) {
    if (error.pos === undefined) throw error;
    const { line, column } = getLineInfo(text, error.pos);
    const failure = new SyntaxError(error.message.replace(/ \(\d+:\d+\)$/, ''));
    return Object.assign(failure, { stack: `    at ${file}:${line}:${column + 1 - (line === 1 ? prefixLength : 0)}` });
  }
}

module.exports = { rewriteBuiltin, rewriteProgram };
