'use strict';

/**
 * The columns that a text takes in a terminal.
 * @param {string} text
 */
function widthOf(text) {
  if (/^[ -~]*$/.test(text)) return text.length;
  const wide = /[\u1100-\u115f\u2329\u232a\u2e80-\u303e\u3040-\u3247\u3250-\ua4cf\ua960-\ua97c\uac00-\ud7a3]/;
  const forms = /[\uf900-\ufaff\ufe10-\ufe6b\uff01-\uff60\uffe0-\uffe6]/;
  const pictures = /[\p{Emoji_Presentation}\u{16fe0}-\u{1b2fb}\u{1f200}-\u{1f265}\u{20000}-\u{3fffd}]/u;
  let width = 0;
  for (const character of text.normalize('NFC')) {
    if (/[\p{Cc}\p{Cf}\p{Me}\p{Mn}]/u.test(character)) continue;
    width += [wide, forms, pictures].some((set) => set.test(character)) ? 2 : 1;
  }
  return width;
}

module.exports = { widthOf };
