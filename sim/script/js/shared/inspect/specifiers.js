// The `%s` family in the first argument of `console.log`.
'use strict';

const builtInName = /^(?:Object|Function|Array|\w+Array|\w*Error|Date|RegExp|Promise|Number|String|Boolean|Symbol)$/;

/**
 * Whether the program, and not the language, says how an object becomes a string.
 * @param {object} value
 */
function hasOwnConversion(value) {
  const converts = (/** @type {object} */ owner) =>
    ['toString', Symbol.toPrimitive].some((key) => Object.hasOwn(owner, key) && typeof value[key] === 'function');
  if (converts(value)) return true;
  let owner = Object.getPrototypeOf(value);
  while (owner !== null && !converts(owner)) owner = Object.getPrototypeOf(owner);
  if (owner === null) return false;
  const name = Object.getOwnPropertyDescriptor(owner, 'constructor')?.value?.name;
  return !(builtInName.test(name) && name in globalThis);
}

/** @param {unknown} value */
function toJson(value) {
  try {
    return `${JSON.stringify(value)}`;
  } catch (error) {
    if (error instanceof TypeError && /circular/i.test(error.message)) return '[Circular]';
    throw error;
  }
}

/**
 * @param {string} letter
 * @param {any} value
 * @param {(value: unknown, options?: object) => string} show
 */
function convert(letter, value, show) {
  const number = (/** @type {(value: any) => number} */ parse) =>
    typeof value === 'symbol' ? 'NaN' : show(parse(value));
  switch (letter) {
    case 's':
      if (typeof value === 'number' || typeof value === 'bigint') return show(value);
      if (typeof value !== 'object' || value === null || hasOwnConversion(value)) return String(value);
      return show(value, { depth: 0 });
    case 'd':
      return typeof value === 'bigint' ? show(value) : number(Number);
    case 'i':
      return typeof value === 'bigint' ? show(value) : number(parseInt);
    case 'f':
      return number(parseFloat);
    case 'j':
      return toJson(value);
    case 'o':
      return show(value, { showHidden: true, showProxy: true, depth: 4 });
    case 'O':
      return show(value);
    default:
      return '';  // `%c` takes a style sheet, which a terminal ignores.
  }
}

/**
 * The template with its specifiers filled in, followed by the values that are left.
 * @param {string} template
 * @param {unknown[]} values
 * @param {(value: unknown, options?: object) => string} show
 * @returns {unknown[]}
 */
function fillSpecifiers(template, values, show) {
  let taken = 0;
  // The text is joined by `+`, so that a lazy value stays lazy.
  const [start, ...parts] = template.split(/%([sdifjoOc%])/);
  let text = start;
  for (let index = 0; index < parts.length; index += 2) {
    const letter = parts[index];
    if (letter === '%') text += '%';
    else text += taken < values.length ? convert(letter, values[taken++], show) : `%${letter}`;
    text += parts[index + 1];
  }
  return [text, ...values.slice(taken)];
}

module.exports = { fillSpecifiers };
