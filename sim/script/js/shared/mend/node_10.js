// The syntax that Node 10 lacks, or runs in an order of its own.
'use strict';

const { functionOf } = require('./tree');

/** @typedef {import('./tree').Node} Node */

const isAsyncGenerator = (/** @type {Node} */ node) => node.async && node.generator;

/** @param {Node} node */
const isTooNew = ({ type, operator }) =>
  /^(?:ChainExpression|PropertyDefinition|PrivateIdentifier|StaticBlock)$/.test(type) ||
  /^(?:\?\?=?|\|\|=|&&=)$/.test(operator);

/**
 * @param {Node[]} nodes
 * @param {InstanceType<typeof import('./edits').Edits>} edits
 */
function mendForNode10(nodes, edits) {
  for (const node of nodes) {
    if (isTooNew(node)) {
      throw Object.assign(new SyntaxError('node@10 lacks this syntax; choose a newer host'), { pos: node.start });
    }
    // An async generator that ran off its end awaited the value that it returned.
    if (isAsyncGenerator(node)) edits.replace(node.body, (body) => `${body().slice(0, -1)}; return void 0; }`);
    if (node.delegate && isAsyncGenerator(functionOf(node))) {
      edits.replace(node.argument, () => " __tickwise.refuse('yield* in an async generator')");
    }
  }
}

module.exports = { mendForNode10 };
