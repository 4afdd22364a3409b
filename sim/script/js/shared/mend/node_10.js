// The syntax that Node 10 lacks, or runs in an order of its own.
'use strict';

/** @typedef {import('./tree').Node} Node */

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
    if (node.async && node.generator) {
      edits.replace(node.body, (body) => `{ __tickwise.refuse('an async generator'); ${body().slice(1)}`);
    }
  }
}

module.exports = { mendForNode10 };
