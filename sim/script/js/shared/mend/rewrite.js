// Rewrites the constructs that QuickJS runs in another order than V8, far more slowly or not at all. The new code calls
// ../mended. The build runs this on the built-in modules too, where there are no bindings.
'use strict';

const { getLineInfo, parse } = require('acorn');
const { Edits } = require('./edits');
const { mendIteration } = require('./iteration');
const { functionOf, linkTree, resolveNames } = require('./tree');

/** @typedef {import('./tree').Node} Node */

/**
 * @param {string} text
 * @param {object} options
 */
const nodesOf = (text, options) =>
  linkTree(Object.assign(parse(text, { ecmaVersion: 'latest', ...options }), { start: 0, end: text.length }));

/**
 * Undefined if it does not parse. The whole text then shows whether that is the program's fault.
 * @param {string} outline
 * @param {object} options
 */
function nodesOfOutline(outline, options) {
  try {
    return nodesOf(outline, options);
  } catch {
    return undefined;
  }
}

/**
 * @param {string} text
 * @param {Node[]} nodes
 * @param {(edits: Edits) => void} [mendMore]
 */
function rewrite(text, nodes, mendMore) {
  const edits = new Edits(text);
  mendMore?.(edits);
  mendIteration(nodes, edits);
  return edits.isEmpty ? undefined : edits.textOf(nodes[0]);
}

/** @param {string} text The body of a function. */
const rewriteBuiltin = (text) => rewrite(text, nodesOf(text, { allowReturnOutsideFunction: true })) ?? text;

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
 * @param {Node[]} nodes
 * @param {Edits} edits
 * @param {string} file
 */
function mendImports(nodes, edits, file) {
  for (const node of nodes.filter(({ type }) => type === 'ImportExpression')) {
    edits.replace(node, (call) => `__tickwise.importFrom(${JSON.stringify(file)})${call().slice('import'.length)}`);
  }
}

/**
 * @param {string} text
 * @param {string} file
 * @param {boolean} isModule
 * @param {number} prefixLength How much of the first line is not the program's.
 * @param {string} [outline] What sim/script/outline.hpp makes of a text that has no slow code.
 * @returns {string | SyntaxError | undefined} The new text, or why there is none; undefined if the text is fine.
 */
function rewriteProgram(text, file, isModule, prefixLength, outline) {
  const options = { sourceType: isModule ? 'module' : 'script' };
  try {
    const outlined = outline && nodesOfOutline(outline, options);
    const nodes = outlined || nodesOf(text, options);
    return rewrite(text, nodes, (edits) => {
      if (!outlined) mendSlowCode(nodes, edits);
      mendImports(nodes, edits, file);
      if (host.major < 12) require('./node_10').mendForNode10(nodes, edits);
    });
  } catch (error) {
    if (error.pos === undefined) throw error;
    const { line, column } = getLineInfo(text, error.pos);
    const failure = new SyntaxError(error.message.replace(/ \(\d+:\d+\)$/, ''));
    return Object.assign(failure, { stack: `    at ${file}:${line}:${column + 1 - (line === 1 ? prefixLength : 0)}` });
  }
}

module.exports = { rewriteBuiltin, rewriteProgram };
