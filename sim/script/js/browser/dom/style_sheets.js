// Reads CSS.
'use strict';

const { refuse } = require('../interfaces');

/**
 * @typedef {Map<string, string>} Declarations An important value ends in "!important".
 * @typedef {{ tokens: import('./selectors').Token[], weight: number, declarations: Declarations }} StyleRule
 * @typedef {{ rules: StyleRule[], animations: string[] }} StyleSheet `animations` has the names of its @keyframes.
 */

/**
 * @param {string} text As in "width: 10px; color: red".
 * @returns {Declarations}
 */
const declarationsIn = (text) =>
  new Map(
    Array.from(text.matchAll(/([\w-]+)\s*:\s*((?:\([^)]*\)|"[^"]*"|'[^']*'|[^;])*)/g), ([, name, value]) => [
      name.startsWith('--') ? name : name.toLowerCase(),
      value.trim(),
    ]),
  );

/** @type {(text: string) => string[][]} The prelude and the body of each outermost rule. */
function blocksIn(text) {
  const blocks = [];
  let [start, opening, depth] = [0, 0, 0];
  for (const { 0: mark, index } of text.matchAll(/"[^"]*"|'[^']*'|[{};]/g)) {
    if (mark === '{' && depth++ === 0) opening = index;
    if (mark === ';' && depth === 0) opening = index;
    else if (mark !== '}' || --depth > 0) continue;
    blocks.push([text.slice(start, opening).trim(), text.slice(opening + 1, index)]);
    start = index + 1;
  }
  return blocks;
}

/** @param {import('./selectors').Token} token */
function specificityOf({ type, name, ignoreCase, data }) {
  // css-what marks `#id` and `.class` as depending on quirks mode, and `[id=x]` not.
  if (type === 'attribute' && name === 'id' && ignoreCase === 'quirks') return 2 ** 16;
  if (Array.isArray(data)) return name === 'where' ? 0 : Math.max(...data.map(weightOf));
  return type === 'attribute' || type === 'pseudo' ? 2 ** 8 : Number(type === 'tag');
}

/** @type {(tokens: StyleRule['tokens']) => number} */
const weightOf = (tokens) => tokens.reduce((sum, token) => sum + specificityOf(token), 0);

/** @type {(text: string, sheet: StyleSheet) => void} */
function addRules(text, sheet) {
  for (const [prelude, body] of blocksIn(text)) {
    const [, keyword, rest] = /^@(?:-webkit-)?([\w-]+)\s*(.*)/s.exec(prelude) ?? [];
    if (keyword === 'keyframes') {
      sheet.animations.push(rest);
    } else if (keyword === 'media') {
      if (require('../media_queries').matchesMedia(rest)) addRules(body, sheet);
    } else if (keyword) {
      if (!/^(?:charset|font-face|page)$/.test(keyword)) refuse(`@${keyword} in a style sheet`);
    } else {
      if (blocksIn(body).some(([, inner]) => inner !== '')) refuse('a nested rule in a style sheet');
      const declarations = declarationsIn(body);
      for (const tokens of require('./selectors').parseSelector(prelude) ?? []) {
        sheet.rules.push({ tokens, weight: weightOf(tokens), declarations });
      }
    }
  }
}

/** @param {string} text */
function parseStyleSheet(text) {
  /** @type {StyleSheet} */
  const sheet = { rules: [], animations: [] };
  addRules(text.replace(/\/\*.*?\*\//gs, ''), sheet);
  return sheet;
}

module.exports = { declarationsIn, parseStyleSheet };
