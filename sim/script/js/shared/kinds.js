// What kind of built-in object a value is, by its engine class, which no prototype can fake.
'use strict';

const { classId, originals } = binding('engine');
const { Date, WeakRef } = originals();

const typedArrays = [
  Int8Array, Uint8Array, Uint8ClampedArray, Int16Array, Uint16Array, Int32Array, Uint32Array, Float16Array,
  Float32Array, Float64Array, BigInt64Array, BigUint64Array,
];

/** @returns {IArguments} */
function sampleArguments() {
  return arguments;
}

/** @type {[string, unknown][]} */
const samples = [
  ['Array', []],
  ['Arguments', sampleArguments()],
  ['Arguments', Function('return arguments')()],
  ['Error', new Error()],
  ['Date', new Date(0)],
  ['RegExp', /./],
  ['Map', new Map()],
  ['Set', new Set()],
  ['WeakMap', new WeakMap()],
  ['WeakSet', new WeakSet()],
  ['WeakRef', new WeakRef(typedArrays)],
  ['MapIterator', new Map().keys()],
  ['SetIterator', new Set().keys()],
  ['Promise', Promise.resolve()],
  ['Generator', (function* () {})()],
  ['Generator', (async function* () {})()],
  ['ArrayBuffer', new ArrayBuffer(0)],
  ['SharedArrayBuffer', new SharedArrayBuffer(0)],
  ['DataView', new DataView(new ArrayBuffer(0))],
  ['Number', Object(0)],
  ['String', Object('')],
  ['Boolean', Object(false)],
  ['BigInt', Object(0n)],
  ['Symbol', Object(Symbol.iterator)],
];

const kindByClass = new Map(samples.map(([kind, sample]) => [classId(sample), kind]));
for (const Type of typedArrays) kindByClass.set(classId(new Type(0)), 'TypedArray');

/** @param {string} kind */
const classesOf = (kind) => [...kindByClass.keys()].filter((id) => kindByClass.get(id) === kind);

const boxes = { Number, String, Boolean, BigInt, Symbol };

/**
 * A name such as `Map` or `TypedArray`; `Function` or `Object` for the rest; undefined for a primitive.
 * @param {unknown} value
 * @returns {string | undefined}
 */
function kindOf(value) {
  if (typeof value === 'function') return 'Function';
  if (typeof value !== 'object' || value === null) return undefined;
  return kindByClass.get(classId(value)) ?? 'Object';
}

/**
 * The primitive inside a wrapper object such as `new Number(1)`. Undefined for any other value.
 * @param {unknown} value
 */
function unbox(value) {
  return boxes[kindOf(value) ?? '']?.prototype.valueOf.call(value);
}

/**
 * The name of a typed array's element type, such as `Uint8Array`. Undefined for any other value.
 * @param {unknown} value
 * @returns {string | undefined}
 */
function typedArrayName(value) {
  return Reflect.get(Uint8Array.prototype, Symbol.toStringTag, value);
}

module.exports = { classesOf, kindOf, typedArrayName, unbox };
