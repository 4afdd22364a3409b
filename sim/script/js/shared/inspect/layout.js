// Lays the printed entries of one object out on one line, one a line, or in columns.
'use strict';

const { widthOf } = require('../text_width');

const { mayInclude, mostLength } = binding('engine');

/**
 * @typedef {object} Block
 * @property {string} base What stands for the object itself, as in `[Function: f]`.
 * @property {string} open
 * @property {string} close
 * @property {string[]} entries
 * @property {number} indent
 */

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/**
 * @param {Block} block
 * @param {number} taken Columns that are not free for the entries.
 * @param {number} breakLength
 */
function fitsOneLine({ base, entries }, taken, breakLength) {
  const fits = (/** @type {(entry: string) => number} */ lengthOf) =>
    taken + sum(entries.map(lengthOf)) + entries.length <= breakLength;
  // Where any number would fit, a lazy one need not be settled.
  return (fits(mostLength) || fits((entry) => entry.length)) && !base.includes('\n');
}

/**
 * How many columns suit a list of short items: about a square on the screen. One if the items are long or uneven.
 * @param {number[]} widths
 * @param {number} entryCount
 * @param {{ indent: number, breakLength: number }} room
 */
function columnCount(widths, entryCount, { indent, breakLength }) {
  const longest = Math.max(...widths);
  const cell = longest + 2;
  const total = sum(widths) + 2 * widths.length;
  if (cell * 3 + indent >= breakLength || (total / cell <= 5 && longest > 6)) return 1;
  const usualCell = Math.max(cell - 3 - Math.sqrt(cell - total / entryCount), 1);
  const characterAspect = 2.5;
  const square = Math.round(Math.sqrt(characterAspect * usualCell * widths.length) / usualCell);
  return Math.min(square, Math.floor((breakLength - indent) / cell), 12);
}

/**
 * Joins the entries of a list into rows, or gives them back if they do not suit columns.
 * @param {string[]} entries
 * @param {{ alignRight: boolean, hasRemark: boolean }} list A remark such as "... 2 more items" keeps its own row.
 * @param {{ indent: number, breakLength: number }} room
 */
function inColumns(entries, { alignRight, hasRemark }, room) {
  const items = hasRemark ? entries.slice(0, -1) : entries;
  const widths = items.map(widthOf);
  const columns = columnCount(widths, entries.length, room);
  if (columns <= 1) return entries;
  const columnWidths = new Array(columns).fill(0);
  widths.forEach((width, index) => (columnWidths[index % columns] = Math.max(columnWidths[index % columns], width)));
  const rows = [];
  for (let first = 0; first < items.length; first += columns) {
    const cells = items.slice(first, first + columns).map((item, column, row) => {
      const padding = ' '.repeat(columnWidths[column] - widths[first + column]);
      if (column === row.length - 1) return alignRight ? padding + item : item;
      return alignRight ? `${padding}${item}, ` : `${item}, ${padding}`;
    });
    rows.push(cells.join(''));
  }
  return rows.concat(entries.slice(items.length));
}

/**
 * @param {Block} block
 * @param {boolean} mayShareLine
 * @param {number} breakLength
 */
function layOut(block, mayShareLine, breakLength) {
  const { base, open, close, entries, indent } = block;
  const head = base ? `${base} ${open}` : open;
  const taken = entries.length + indent + open.length + base.length + 10;
  if (mayShareLine && fitsOneLine(block, taken, breakLength) && !entries.some((entry) => mayInclude(entry, '\n'))) {
    return `${head} ${entries.join(', ')} ${close}`;
  }
  const newLine = `\n${' '.repeat(indent)}`;
  return `${head}${newLine}  ${entries.join(`,${newLine}  `)}${newLine}${close}`;
}

module.exports = { inColumns, layOut };
