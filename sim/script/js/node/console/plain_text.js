// The line that `console.log` prints for the simplest values, which spares a puzzle the loading of `util.inspect` and
// keeps lazy numbers lazy. For anything else it gives undefined, and has run none of the program's code.
'use strict';

const { classId, isLazy, mayInclude, mostLength, ownKeys, proxyDetails, showNumber } = binding('engine');
const { getOwnPropertyDescriptor, getPrototypeOf } = Object;

const objectClass = classId({});
const objectPrototype = getPrototypeOf({});
const arrayPrototype = getPrototypeOf([]);
const custom = Symbol.for('nodejs.util.inspect.custom');

/** Beyond these, `util.inspect` breaks lines, sets an array out in columns, or leaves out what is inside. */
const lineWidth = 80;
const mostElements = 6;
const mostDepth = 2;

/** @type {(value: unknown) => string | undefined} */
function primitiveText(value) {
  if (typeof value === 'number') return showNumber(value);
  if (typeof value === 'bigint') return `${value}n`;
  return value == null || typeof value === 'boolean' ? `${value}` : undefined;
}

/** @type {(value: any, depth: number) => string | undefined} */
function nestedText(value, depth) {
  if (typeof value === 'string') return !isLazy(value) && /^[ -&(-[\]-~]*$/.test(value) ? `'${value}'` : undefined;
  if (typeof value !== 'object' || value === null) return primitiveText(value);
  if (depth > mostDepth || host.major < 12 || proxyDetails(value)) return undefined;
  const isArray = Array.isArray(value);
  if (!isArray && classId(value) !== objectClass) return undefined;
  if (getPrototypeOf(value) !== (isArray ? arrayPrototype : objectPrototype)) return undefined;
  if (custom in value || Symbol.toStringTag in value || (isArray && value.length > mostElements)) return undefined;
  const keys = ownKeys(value, false, mostElements + 1);
  if (keys.length === 0) return isArray && value.length > 0 ? undefined : isArray ? '[]' : '{}';
  if (isArray && keys.length !== value.length) return undefined;
  let text = '';
  for (let index = 0; index < keys.length; index++) {
    const key = keys[index];
    const fits = typeof key === 'string' && (isArray ? key === `${index}` : /^(?!constructor$)[a-z]\w*$/i.test(key));
    const property = fits ? getOwnPropertyDescriptor(value, key) : undefined;
    const item = property && 'value' in property ? nestedText(property.value, depth + 1) : undefined;
    if (item === undefined) return undefined;
    text += (index === 0 ? '' : ', ') + (isArray ? item : `${String(key)}: ${item}`);
  }
  if (mostLength(text) + 2 * depth + 13 > lineWidth) return undefined;
  return isArray ? `[ ${text} ]` : `{ ${text} }`;
}

/** @type {(template: string, values: unknown[]) => unknown[] | undefined} The filled text, and the values left. */
function filled(template, values) {
  const parts = template.split(/%([sd])/);
  let text = parts[0];
  for (let index = 1; index < parts.length; index += 2) {
    const value = values[(index + 1) / 2];
    if (typeof value !== 'number' && (typeof value !== 'string' || parts[index] === 'd')) return undefined;
    text += (typeof value === 'number' ? showNumber(value) : value) + parts[index + 1];
  }
  return /%(?![sd])/.test(template) ? undefined : [text, ...values.slice((parts.length + 1) / 2)];
}

/** @type {(given: unknown[]) => string | undefined} */
function plainText(given) {
  const [first] = given;
  if (host.major < 12 && typeof first !== 'string' && given.length > 1) return undefined;
  const values = given.length > 1 && typeof first === 'string' && mayInclude(first, '%') ? filled(first, given) : given;
  if (!values) return undefined;
  let line = '';
  for (let index = 0; index < values.length; index++) {
    const text = typeof values[index] === 'string' ? values[index] : nestedText(values[index], 0);
    if (text === undefined) return undefined;
    line += index === 0 ? text : ` ${text}`;
  }
  return line;
}

module.exports = { plainText };
