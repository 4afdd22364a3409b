// For each kind of object, what is printed around and before its ordinary properties.
'use strict';

const { kindOf, typedArrayName, unbox } = require('../kinds');
const { counted } = require('./text');

const { originals, promiseDetails } = binding('engine');
const { Date } = originals();

/**
 * @typedef {object} Subject
 * @property {any} value
 * @property {string | null} constructor The name of its class, or null for a null prototype.
 * @property {string} tag Its `Symbol.toStringTag`, where that says more than the class does.
 * @property {(string | symbol)[]} keys The properties to print. A shape may add and remove some.
 * @property {number} level How deep it is nested.
 * @property {import('./printer').Printer} printer
 *
 * @typedef {object} Shape
 * @property {string} [base] Stands for the object. Without `items` and keys, it is all that is printed.
 * @property {string} [prefix] Comes before the opening bracket.
 * @property {boolean} [isList]
 * @property {boolean} [isEmpty]
 * @property {() => string[]} [items]
 */

/**
 * As in `Map(2) ` or `[Object: null prototype] `.
 * @param {Subject} subject
 * @param {string} fallback The name to use without a prototype.
 * @param {number} [size]
 */
function prefixOf({ constructor, tag }, fallback, size) {
  const sizeText = size === undefined ? '' : `(${size})`;
  if (constructor === null) {
    return `[${fallback}${sizeText}: null prototype] ${tag && tag !== fallback ? `[${tag}] ` : ''}`;
  }
  const at = constructor.indexOf(tag);
  const isImplied = at >= 0 && !/[a-z]/.test(constructor[at + tag.length] ?? '');
  return `${constructor}${sizeText} ${tag && !isImplied ? `[${tag}] ` : ''}`;
}

/** @param {string | symbol} key */
function isIndex(key) {
  return typeof key === 'string' && /^(?:0|[1-9]\d*)$/.test(key) && Number(key) < 2 ** 32 - 1;
}

/**
 * @param {string[]} entries
 * @param {number} left
 */
function withRemark(entries, left) {
  return left > 0 ? [...entries, `... ${counted(left, 'more item')}`] : entries;
}

/**
 * @param {Subject} subject
 * @param {(string | symbol)[]} indices The elements that exist.
 */
function arrayItems({ value, level, printer }, indices) {
  const entries = [];
  let next = 0;
  const skipTo = (/** @type {number} */ index) => {
    if (index === next || entries.length >= printer.maxItems) return;
    entries.push(`<${counted(index - next, 'empty item')}>`);
    next = index;
  };
  for (const key of indices) {
    skipTo(Number(key));
    if (entries.length >= printer.maxItems) break;
    entries.push(printer.propertyValue(value, key, level));
    next++;
  }
  skipTo(value.length);
  return withRemark(entries, value.length - next);
}

/**
 * Removes the keys of elements from a subject, and gives them.
 * @param {Subject} subject
 */
function takeIndices({ keys }) {
  let count = keys.length;
  while (count > 0 && !isIndex(keys[count - 1])) count--;
  return keys.splice(0, count);
}

/** @type {(subject: Subject) => Shape} */
function arrayShape(subject) {
  const { value, constructor, tag } = subject;
  const indices = takeIndices(subject);
  const prefix = constructor === 'Array' && !tag ? '' : prefixOf(subject, 'Array', value.length);
  return { prefix, isList: true, isEmpty: value.length === 0, items: () => arrayItems(subject, indices) };
}

/** @type {(subject: Subject) => Shape} */
function argumentsShape(subject) {
  return { prefix: '[Arguments] ', isEmpty: subject.keys.length === 0, items: () => [] };
}

/** @type {(subject: Subject) => Shape} */
function typedArrayShape(subject) {
  const { value, printer } = subject;
  takeIndices(subject);
  const shown = Array.prototype.slice.call(value, 0, printer.maxItems);
  return {
    prefix: prefixOf(subject, typedArrayName(value) ?? '', value.length),
    isList: true,
    isEmpty: value.length === 0,
    items: () => withRemark(shown.map((item) => printer.print(item, 0)), value.length - shown.length),
  };
}

/**
 * @param {MapConstructor | SetConstructor} Type
 * @param {(item: any, show: (value: unknown) => string) => string} printItem
 * @returns {(subject: Subject) => Shape}
 */
function collectionShape(Type, printItem) {
  return (subject) => {
    const { value, level, printer } = subject;
    const all = [...Type.prototype[Symbol.iterator].call(value)];
    const shown = all.slice(0, printer.maxItems);
    const show = (/** @type {unknown} */ item) => printer.nested(item, level);
    return {
      prefix: prefixOf(subject, Type.name, all.length),
      isEmpty: all.length === 0,
      items: () => withRemark(shown.map((item) => printItem(item, show)), all.length - shown.length),
    };
  };
}

/** @type {(subject: Subject) => Shape} */
function promiseShape(subject) {
  const { value, level, printer } = subject;
  const [state, result] = promiseDetails(value) ?? [];
  const describe = () => {
    if (state === 'pending') return '<pending>';
    const text = printer.nested(result, level);
    return state === 'rejected' ? `<rejected> ${text}` : text;
  };
  return { prefix: prefixOf(subject, 'Promise'), items: () => [describe()] };
}

/** @type {(subject: Subject) => Shape} */
function weakShape(subject) {
  return { prefix: prefixOf(subject, kindOf(subject.value) ?? ''), items: () => ['<items unknown>'] };
}

/** @type {(subject: Subject) => Shape} */
function weakReferenceShape(subject) {
  const { value, level, printer } = subject;
  return { prefix: prefixOf(subject, 'WeakRef'), items: () => [printer.nested(value.deref(), level)] };
}

/**
 * The built-in getters that a binary object shows as if they were its properties.
 * @param {Subject} subject
 * @param {string[]} names
 */
function binaryFields({ value, level, printer }, names) {
  return names.map((name) => `[${name}]: ${printer.nested(value[name], level)}`);
}

/** @type {(subject: Subject) => Shape} */
function arrayBufferShape(subject) {
  const { value, printer } = subject;
  const contents = () => {
    if (value.detached) return '(detached)';
    const bytes = [...new Uint8Array(value).subarray(0, printer.maxItems)];
    const left = value.byteLength - bytes.length;
    const digits = bytes.map((byte) => byte.toString(16).padStart(2, '0')).join(' ');
    return `[Uint8Contents]: <${digits}${left > 0 ? ` ... ${counted(left, 'more byte')}` : ''}>`;
  };
  const items = () => [contents(), ...binaryFields(subject, ['byteLength'])];
  return { prefix: prefixOf(subject, kindOf(value) ?? ''), items };
}

/** @type {(subject: Subject) => Shape} */
function dataViewShape(subject) {
  const items = () => binaryFields(subject, ['byteLength', 'byteOffset', 'buffer']);
  return { prefix: prefixOf(subject, 'DataView'), items };
}

/** @type {(subject: Subject) => Shape} */
function functionShape({ value, constructor, tag }) {
  const source = Function.prototype.toString.call(value);
  const tagText = tag ? ` [${tag}]` : '';
  if (/^class\b(?!\s*\()/.test(source)) {
    const parent = Object.getPrototypeOf(value)?.name;
    const name = (Object.hasOwn(value, 'name') && value.name) || '(anonymous)';
    return { base: `[class ${name}${tagText}${parent ? ` extends ${parent}` : ''}]` };
  }
  const type = /^(?:Async)?(?:Generator)?Function$/.test(constructor ?? '') ? constructor : 'Function';
  const name = value.name ? `: ${value.name}` : ' (anonymous)';
  const inside = `${type}${constructor === null ? ' (null prototype)' : ''}${name}`;
  const subclass = constructor === null || constructor === type ? '' : ` ${constructor}`;
  return { base: `[${inside}]${subclass}${tagText}` };
}

/**
 * A date or a regular expression: its own text, after the name of a subclass.
 * @param {string} kind
 * @param {(value: any) => string} toText
 * @returns {(subject: Subject) => Shape}
 */
function literalShape(kind, toText) {
  return (subject) => {
    const prefix = prefixOf(subject, kind);
    const subclass = prefix === `${kind} ` ? '' : prefix;
    return { base: subclass + toText(subject.value) };
  };
}

/** @type {(subject: Subject) => Shape} */
function boxShape(subject) {
  const { value, constructor, tag, printer } = subject;
  const kind = kindOf(value) ?? '';
  if (kind === 'String') subject.keys.splice(0, value.length);
  const subclass = constructor === kind ? '' : ` (${constructor ?? 'null prototype'})`;
  const base = `[${kind}${subclass}: ${printer.print(unbox(value), 0)}]${tag ? ` [${tag}]` : ''}`;
  return { base };
}

/** @type {(subject: Subject) => Shape} */
function objectShape(subject) {
  const { constructor, tag } = subject;
  if (constructor === null && tag === 'Module') return { prefix: '[Module: null prototype] ' };
  return { prefix: constructor === 'Object' && !tag ? '' : prefixOf(subject, 'Object') };
}

/** @type {Record<string, (subject: Subject) => Shape>} */
const shapes = {
  Array: arrayShape,
  Arguments: argumentsShape,
  TypedArray: typedArrayShape,
  Map: collectionShape(Map, ([key, value], show) => `${show(key)} => ${show(value)}`),
  Set: collectionShape(Set, (value, show) => show(value)),
  MapIterator: () => unsupported('printing a Map iterator'),
  SetIterator: () => unsupported('printing a Set iterator'),
  WeakMap: weakShape,
  WeakSet: weakShape,
  WeakRef: weakReferenceShape,
  Promise: promiseShape,
  ArrayBuffer: arrayBufferShape,
  SharedArrayBuffer: arrayBufferShape,
  DataView: dataViewShape,
  Function: functionShape,
  Error: (subject) => require('./error_shape').errorShape(subject),
  Date: literalShape('Date', (date) => Date.prototype.toJSON.call(new Date(date)) ?? 'Invalid Date'),
  RegExp: literalShape('RegExp', (pattern) => String(new RegExp(pattern))),
  Number: boxShape,
  String: boxShape,
  Boolean: boxShape,
  BigInt: boxShape,
  Symbol: boxShape,
};

/** @type {(subject: Subject) => Shape} */
function shapeOf(subject) {
  const kind = subject.value instanceof Error ? 'Error' : kindOf(subject.value) ?? '';
  return (shapes[kind] ?? objectShape)(subject);
}

module.exports = { prefixOf, shapeOf };
