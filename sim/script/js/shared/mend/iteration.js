// Rewrites `for await` and `yield*` for ../async_iteration.js, and the loops that QuickJS cannot compile.
'use strict';

const { contains, functionOf } = require('./tree');

/** @typedef {import('./tree').Node} Node */
/** @typedef {InstanceType<typeof import('./edits').Edits>} Edits */

/**
 * Writes a loop anew around its body.
 * @param {Node} loop
 * @param {Edits} edits
 * @param {(labels: string) => { head: string, tail: string }} write
 */
function replaceLoop(loop, edits, write) {
  let outer = loop;
  let labels = '';
  while (outer.parent.type === 'LabeledStatement') {
    outer = outer.parent;
    labels += `${outer.label.name}: `;
  }
  edits.replace(outer, () => {
    const { head, tail } = write(labels);
    return `${edits.filling(outer.start, loop.body.start, head)}${edits.textOf(loop.body)} ${tail}`;
  });
}

/**
 * @param {Node} loop
 * @param {Edits} edits
 */
function mendForAwait(loop, edits) {
  replaceLoop(loop, edits, (labels) => {
    const left = `${edits.textOf(loop.left)} = __loop.value`;
    const head =
      `{ const __loop = __tickwise.loop(); try { ${labels}for (__loop.start((${edits.textOf(loop.right)})); ` +
      `__loop.take(await __loop.next()); ) { ${loop.left.type === 'VariableDeclaration' ? left : `(${left})`}; `;
    const tail =
      '; __loop.endBody(); } } ' +
      'catch ($error) { try { if (__loop.mustClose()) await __loop.close(); } catch {} throw $error; } ' +
      'finally { if (__loop.mustClose()) __loop.check(await __loop.close()); } }';
    return { head, tail };
  });
}

/**
 * At a `yield` in the head of a `for of`, QuickJS would close an iterator that it does not have yet.
 * @param {Node} loop
 * @param {Edits} edits
 */
function mendLoopOverYield(loop, edits) {
  replaceLoop(loop, edits, (labels) => ({
    head: `{ const __items = (${edits.textOf(loop.right)}); ${labels}for (${edits.textOf(loop.left)} of __items) `,
    tail: '}',
  }));
}

const isYield = (/** @type {Node} */ node) => node.type === 'YieldExpression';

/**
 * @param {Node[]} nodes
 * @param {Edits} edits
 */
function mendIteration(nodes, edits) {
  for (const node of nodes) {
    if (node.type === 'ForOfStatement') {
      if (node.await) mendForAwait(node, edits);
      else if (contains(node.right, isYield)) mendLoopOverYield(node, edits);
    } else if (node.delegate && functionOf(node).async) {
      edits.replace(node.argument, (text) => ` __tickwise.delegate((${text()}))`);
    }
  }
}

module.exports = { mendIteration };
