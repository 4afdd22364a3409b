// Rewrites the loops that only count or add up, which V8 runs a billion times a second, for ../waiting.js.
'use strict';

const { statementsOf } = require('./tree');

/** @typedef {import('./tree').Node} Node */
/** @typedef {InstanceType<typeof import('./edits').Edits>} Edits */

/**
 * The variable that an expression adds to, and what it adds: a number or another variable's name.
 * @param {Node | undefined} node
 * @returns {{ name: string, addend: number | string } | undefined}
 */
function additionOf(node) {
  const name = (node?.argument ?? node?.left)?.name;
  if (name === undefined) return undefined;
  if (node.operator === '++') return { name, addend: 1 };
  const { operator, left, right } = node.right ?? {};
  const isSpelledOut = node.operator === '=' && operator === '+' && left.name === name;
  const operand = isSpelledOut ? right : node.operator === '+=' && node.right;
  const addend = operand && (typeof operand.value === 'number' ? operand.value : operand.name);
  return addend ? { name, addend } : undefined;
}

/** @type {(node: Node, changing: string[]) => boolean} */
const isFixed = (node, changing) =>
  node.type === 'Literal' ||
  (node.type === 'Identifier' && !changing.includes(node.name)) ||
  (node.type === 'BinaryExpression' && node.children.every((/** @type {Node} */ side) => isFixed(side, changing)));

/**
 * @param {Node} loop
 * @param {Edits} edits
 */
function mendCountingLoop(loop, edits) {
  const { test } = loop;
  if (test?.operator !== '<' && test?.operator !== '<=') return;
  const countsInTest = test.left.operator === '++' ? [test.left] : [];
  const inBody = statementsOf(loop.body).map(({ expression }) => expression);
  const additions = [...countsInTest, ...inBody, ...(loop.update ? [loop.update] : [])].map(additionOf);
  const counter = test.left.name ?? test.left.argument?.name;
  const steps = additions.filter((addition) => addition?.name === counter);
  const [sum, ...others] = additions.filter((addition) => addition?.name !== counter);
  if (additions.includes(undefined) || steps.length !== 1 || steps[0]?.addend !== 1 || others.length > 0) return;
  const addsCounter = sum?.addend === counter && additions[0] === sum;
  if ((typeof sum?.addend === 'string' && !addsCounter) || !isFixed(test.right, [counter, sum?.name])) return;

  const leap = `__turns = __tickwise.leap(${counter}, ${edits.textOf(test.right)}, ${sum?.name ?? 0})`;
  const add = sum ? `${sum.name} = __tickwise.add(${sum.name}, __turns, ${sum.addend}, ${addsCounter ? 1 : 0}); ` : '';
  edits.replace(loop.body, (text) => `{ const ${leap}; if (__turns) { ${add}${counter} += __turns; } ${text()} }`);
}

module.exports = { mendCountingLoop };
