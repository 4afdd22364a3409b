// `console.table` as Node draws it.
'use strict';

const { inspect } = require('../../shared/inspect/inspect');
const { widthOf } = require('../../shared/text_width');

/** @param {any} value */
function cellOf(value) {
  const isWide = typeof value === 'object' && value !== null && !Array.isArray(value) && Object.keys(value).length > 2;
  return inspect(value, { depth: isWide ? -1 : 0, maxArrayLength: 3, breakLength: Infinity });
}

/**
 * @param {any} rows
 * @param {string[]} [chosen]
 * @returns {[string, (string | undefined)[]][]} Each column's heading and cells.
 */
function columnsOf(rows, chosen) {
  if (rows instanceof Map || rows instanceof Set) {
    const values = [...rows.values()].map(cellOf);
    /** @type {[string, string[]][]} */
    const keys = rows instanceof Map ? [['Key', [...rows.keys()].map(cellOf)]] : [];
    return [['(iteration index)', values.map((_, index) => String(index))], ...keys, ['Values', values]];
  }
  const cells = Object.create(null);
  const primitives = [];
  Object.values(rows).forEach((row, index) => {
    const isPrimitive = Object(row) !== row;
    if (isPrimitive && !chosen) primitives[index] = cellOf(row);
    for (const key of chosen ?? (isPrimitive ? [] : Object.keys(row))) {
      (cells[key] ??= [])[index] = !isPrimitive && Object.hasOwn(row, key) ? cellOf(row[key]) : '';
    }
  });
  const columns = Object.entries(cells);
  if (primitives.length > 0) columns.push(['Values', primitives]);
  return [['(index)', Object.keys(rows)], ...columns];
}

/**
 * @param {string} cell
 * @param {number} width
 */
function padded(cell, width) {
  return ` ${cell}${' '.repeat(width - widthOf(cell) - 1)}`;
}

/**
 * @param {object} rows
 * @param {string[]} [chosen] The properties to show.
 */
function tableOf(rows, chosen) {
  const columns = columnsOf(rows, chosen).map(([title, cells]) => [title, ...Array.from(cells, (cell) => cell ?? '')]);
  const widths = columns.map((cells) => cells.reduce((widest, cell) => Math.max(widest, widthOf(cell)), 0) + 2);
  const [head, ...body] = columns[0].map(
    (_, row) => `│${columns.map((cells, column) => padded(cells[row] ?? '', widths[column])).join('│')}│`,
  );
  const rule = (/** @type {string} */ [left, middle, right]) =>
    left + widths.map((width) => '─'.repeat(width)).join(middle) + right;
  return [rule('┌┬┐'), head, rule('├┼┤'), ...body, rule('└┴┘')].join('\n');
}

module.exports = { tableOf };
