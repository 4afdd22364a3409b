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
    const left = `${edits.textOf(loop.left)} = $loop.value`;
    const head =
      `{ const $loop = __tickwise.loop(); try { ${labels}for ($loop.start((${edits.textOf(loop.right)})); ` +
      `$loop.take(await $loop.next()); ) { ${loop.left.type === 'VariableDeclaration' ? left : `(${left})`}; `;
    const tail =
      '; $loop.endBody(); } } ' +
      'catch ($error) { try { if ($loop.mustClose()) await $loop.close(); } catch {} throw $error; } ' +
      'finally { if ($loop.mustClose()) $loop.check(await $loop.close()); } }';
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
