// What V8 says of a text that `JSON.parse` has refused.
'use strict';

const stringStart = /"(?:[ !#-[\]-\uffff]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*/y;

/**
 * Where a text goes wrong, and how, unless by a token that cannot start a value.
 * @param {string} text
 * @returns {{ at: number, problem?: string }}
 */
function faultOf(text) {
  let at = 0;
  const match = (/** @type {RegExp} */ pattern) => {
    pattern.lastIndex = at;
    return pattern.test(text) && ((at = pattern.lastIndex), true);
  };
  const peek = () => (match(/[ \t\n\r]*/y), text[at]);
  const take = (/** @type {string} */ character) => peek() === character && ((at += 1), true);
  const fail = (/** @type {string} */ problem = '') => {
    throw { at, problem };
  };

  function restOfString() {
    if (match(/"/y)) return;
    if (match(/\\u[\da-fA-F]*/y)) fail('Bad Unicode escape in JSON');
    if (match(/\\/y)) fail(at === text.length ? '' : 'Bad escaped character in JSON');
    fail(at === text.length ? 'Unterminated string in JSON' : 'Bad control character in string literal in JSON');
  }
  function number() {
    if (match(/0(?=\d)/y)) fail('Unexpected number in JSON');
    if (!match(/\d+/y)) fail('No number after minus sign in JSON');
    if (match(/\./y) && !match(/\d+/y)) fail('Unterminated fractional number in JSON');
    if (match(/e[-+]?/iy) && !match(/\d+/y)) fail('Exponent part is missing a number in JSON');
  }
  function leaf() {
    if (match(stringStart)) return restOfString();
    if (match(/-|(?=\d)/y)) return number();
    if (match(/true|false|null/y)) return undefined;
    match(/t(?:ru?)?|f(?:a(?:ls?)?)?|n(?:ul?)?/y);
    return fail();
  }
  function members() {
    for (let expected = "property name or '}'"; ; expected = 'double-quoted property name') {
      if (peek() !== '"') fail(`Expected ${expected} in JSON`);
      leaf();
      if (!take(':')) fail("Expected ':' after property name in JSON");
      value();
      if (take('}')) return;
      if (!take(',')) fail("Expected ',' or '}' after property value in JSON");
    }
  }

  function value() {
    if (take('{')) return take('}') || members();
    if (!take('[')) return leaf();
    if (take(']')) return;
    do value();
    while (take(','));
    if (!take(']')) fail("Expected ',' or ']' after array element in JSON");
  }

  try {
    value();
    peek();
    return { at, problem: 'Unexpected non-whitespace character after JSON' };
  } catch (fault) {
    return fault;
  }
}

/** @param {string} text */
function messageFor(text) {
  const { at, problem } = faultOf(text);
  const found = text[at];
  if (found === undefined && (!problem || host.major < 20)) return 'Unexpected end of JSON input';
  if (host.major < 20) {
    const token = found === '"' ? 'string' : /[\d-]/.test(found) ? 'number' : `token ${found}`;
    return `Unexpected ${token} in JSON at position ${at}`;
  }
  if (problem) {
    const lines = text.slice(0, at).split('\n');
    const place = host.major >= 22 ? ` (line ${lines.length} column ${lines[lines.length - 1].length + 1})` : '';
    return `${problem} at position ${at}${place}`;
  }
  if (['undefined', 'NaN', 'Infinity', '[object Object]'].includes(text)) return `"${text}" is not valid JSON`;
  const isLong = text.length > 20;
  const start = isLong && at >= 10 ? at - 10 : undefined;
  const end = isLong && at < text.length - 10 ? at + 10 : undefined;
  const excerpt = `${start === undefined ? '' : '...'}"${text.slice(start, end)}"${end === undefined ? '' : '...'}`;
  return `Unexpected token '${found}', ${excerpt} is not valid JSON`;
}

module.exports = { messageFor };
