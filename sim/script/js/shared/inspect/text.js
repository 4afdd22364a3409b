// Quoting, colouring and measuring the pieces of printed values.
'use strict';

/** The terminal codes that turn each style on and off. */
const styleCodes = {
  special: [36, 39],
  number: [33, 39],
  bigint: [33, 39],
  boolean: [33, 39],
  undefined: [90, 39],
  null: [1, 22],
  string: [32, 39],
  symbol: [32, 39],
  date: [35, 39],
  regexp: [31, 39],
};

const escapeLetters = { '\b': 'b', '\t': 't', '\n': 'n', '\f': 'f', '\r': 'r', '\\': '\\', "'": "'" };

/**
 * @param {string} text
 * @param {string} style
 */
function colored(text, style) {
  const codes = styleCodes[style];
  return codes ? `\x1b[${codes[0]}m${text}\x1b[${codes[1]}m` : text;
}

/** @param {string} text */
function withoutColors(text) {
  // eslint-disable-next-line no-control-regex
  return text.includes('\x1b') ? text.replace(/\x1b\[[\d;?]*[a-zA-Z]/g, '') : text;
}

/** @param {string} character */
function escapeCharacter(character) {
  if (character in escapeLetters) return `\\${escapeLetters[character]}`;
  const digits = character.charCodeAt(0).toString(16);
  if (host.major < 12) return character < ' ' ? `\\u${digits.padStart(4, '0')}` : character;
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
  if (host.major >= 11 && text.includes("'")) {
    if (!text.includes('"')) mark = '"';
    else if (!text.includes('`') && !text.includes('${')) mark = '`';
  }
  return mark + escapeText(text, mark) + mark;
}

/** @param {string} digits A number as text. */
function withSeparators(digits) {
  if (/[eIN]/.test(digits)) return digits;
  const [whole, fraction] = digits.split('.');
  const grouped = whole.replace(/\B(?=(\d{3})+$)/g, '_');
  return fraction === undefined ? grouped : `${grouped}.${fraction.replace(/\d{3}(?=\d)/g, '$&_')}`;
}

/**
 * The columns that a text takes in a terminal.
 * @param {string} text
 */
function widthOf(text) {
  const bare = withoutColors(text);
  if (/^[ -~]*$/.test(bare)) return bare.length;
  const wide = /[\u1100-\u115f\u2329\u232a\u2e80-\u303e\u3040-\u3247\u3250-\ua4cf\ua960-\ua97c\uac00-\ud7a3]/;
  const forms = /[\uf900-\ufaff\ufe10-\ufe6b\uff01-\uff60\uffe0-\uffe6]/;
  const pictures = /[\p{Emoji_Presentation}\u{16fe0}-\u{1b2fb}\u{1f200}-\u{1f265}\u{20000}-\u{3fffd}]/u;
  let width = 0;
  for (const character of bare.normalize('NFC')) {
    if (/[\p{Cc}\p{Cf}\p{Me}\p{Mn}]/u.test(character)) continue;
    width += [wide, forms, pictures].some((set) => set.test(character)) ? 2 : 1;
  }
  return width;
}

/**
 * As in "2 more items".
 * @param {number} count
 * @param {string} noun
 */
function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

module.exports = { colored, counted, escapeText, quote, widthOf, withSeparators, withoutColors };
