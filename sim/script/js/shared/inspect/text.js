// Quoting the pieces of printed values.
'use strict';

const escapeLetters = { '\b': 'b', '\t': 't', '\n': 'n', '\f': 'f', '\r': 'r', '\\': '\\', "'": "'" };

/** @param {string} character */
function escapeCharacter(character) {
  if (character in escapeLetters) return `\\${escapeLetters[character]}`;
  const digits = character.charCodeAt(0).toString(16);
  return digits.length > 2 ? `\\u${digits}` : `\\x${digits.toUpperCase().padStart(2, '0')}`;
}

/**
 * @param {string} text
 * @param {string} [mark] The quotation mark around the text.
 */
function escapeText(text, mark = "'") {
  const escape = (/** @type {string} */ found) => (found === "'" && mark !== "'" ? found : escapeCharacter(found));
  // eslint-disable-next-line no-control-regex
  return text.replace(/[\x00-\x1f\x7f-\x9f\\'\ud800-\udfff]/gu, escape);
}

/**
 * In the first kind of quotation mark that the text does not hold.
 * @param {string} text
 */
function quote(text) {
  let mark = "'";
  if (text.includes("'")) {
    if (!text.includes('"')) mark = '"';
    else if (!text.includes('`') && !text.includes('${')) mark = '`';
  }
  return mark + escapeText(text, mark) + mark;
}

/**
 * As in "2 more items".
 * @param {number} count
 * @param {string} noun
 */
function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

module.exports = { counted, escapeText, quote };
