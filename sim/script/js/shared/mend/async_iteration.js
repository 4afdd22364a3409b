// Rewrites `for await` and `yield*` for ../async_iteration.js.
'use strict';

const { functionOf } = require('./tree');

/** @typedef {import('./tree').Node} Node */
/** @typedef {InstanceType<typeof import('./edits').Edits>} Edits */

/**
 * @param {Node} loop
 * @param {Edits} edits
 */
function mendForAwait(loop, edits) {
  let outer = loop;
  let labels = '';
  while (outer.parent.type === 'LabeledStatement') {
    outer = outer.parent;
    labels += `${outer.label.name}: `;
  }
  edits.replace(outer, () => {
    const left = `${edits.textOf(loop.left)} = __loop.value`;
    const head =
      `{ const __loop = __tickwise.loop(); try { ${labels}for (__loop.start((${edits.textOf(loop.right)})); ` +
      `__loop.take(await __loop.next()); ) { ${loop.left.type === 'VariableDeclaration' ? left : `(${left})`}; `;
    const tail =
      '; __loop.endBody(); } } ' +
      'catch ($error) { try { if (__loop.mustClose()) await __loop.close(); } catch {} throw $error; } ' +
      'finally { if (__loop.mustClose()) __loop.check(await __loop.close()); } }';
    return `${edits.filling(outer.start, loop.body.start, head)}${edits.textOf(loop.body)} ${tail}`;
  });
}

/**
 * @param {Node[]} nodes
 * @param {Edits} edits
 */
function mendAsyncIteration(nodes, edits) {
  for (const node of nodes) {
    if (node.type === 'ForOfStatement' && node.await) mendForAwait(node, edits);
    if (node.type === 'YieldExpression' && node.delegate && functionOf(node).async) {
      edits.replace(node.argument, (text) => ` __tickwise.delegate((${text()}))`);
    }
  }
}

module.exports = { mendAsyncIteration };
