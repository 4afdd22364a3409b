// Rewrites the functions that only do sums on their own results, as a slow Fibonacci does, for ../waiting.js.
'use strict';

const { isAssigned } = require('./tree');

/** @typedef {import('./tree').Node} Node */

const plainSyntax = /^(?:Block|If|Return)Statement$|^(?:Binary|Conditional|Logical)Expression$/;

/**
 * @param {Node} node A function.
 * @param {InstanceType<typeof import('./edits').Edits>} edits
 */
function mendRecursion(node, edits) {
  const self = (node.id ?? node.parent.id)?.variable;
  const parameter = node.params.length === 1 && node.params[0].variable;
  if (!self || !parameter || node.async || node.generator || self.declarations.length > 1) return;
  let calls = 0;
  /** @type {(part: Node) => boolean} */
  const isPure = (part) => {
    if (part.type === 'CallExpression') {
      calls += 1;
      return part.callee.variable === self && part.arguments.every(isPure);
    }
    if (part.type === 'Identifier') return part.variable === parameter;
    return typeof part.value === 'number' || (plainSyntax.test(part.type) && part.children.every(isPure));
  };
  if (!isPure(node.body) || calls < 2 || self.references.some(isAssigned)) return;
  const key = JSON.stringify(edits.textOf(node.body));
  edits.replace(node.body, (text) => {
    const call = `__tickwise.recall(${key}, ${node.params[0].name}, () => ${text()})`;
    return node.expression ? call : `{ return ${call}; }`;
  });
}

module.exports = { mendRecursion };
