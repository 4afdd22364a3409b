'use strict';

const { kindOf, typedArrayName, unbox } = require('../../shared/kinds');

/** @type {(pattern: RegExp) => (value: any) => boolean} */
const functionTagged = (pattern) => (value) => typeof value === 'function' && pattern.test(value[Symbol.toStringTag]);

/** @type {Record<string, (value: any) => boolean>} */
const types = {
  isAnyArrayBuffer: (value) => types.isArrayBuffer(value) || types.isSharedArrayBuffer(value),
  isArrayBufferView: ArrayBuffer.isView,
  isAsyncFunction: functionTagged(/^Async/),
  isBoxedPrimitive: (value) => unbox(value) !== undefined,
  isGeneratorFunction: functionTagged(/Generator/),
  isNativeError: (value) => kindOf(value) === 'Error',
  isProxy: (value) => binding('engine').proxyDetails(value) !== undefined,
};

const kinds = 'ArrayBuffer DataView Date Map MapIterator Promise RegExp Set SetIterator SharedArrayBuffer TypedArray';
for (const kind of `${kinds} WeakMap WeakSet`.split(' ')) types[`is${kind}`] = (value) => kindOf(value) === kind;
for (const kind of ['Arguments', 'BigInt', 'Boolean', 'Generator', 'Number', 'String', 'Symbol']) {
  types[`is${kind}Object`] = (value) => kindOf(value) === kind;
}
for (const type of 'BigInt64 BigUint64 Float32 Float64 Int8 Int16 Int32 Uint8 Uint8Clamped Uint16 Uint32'.split(' ')) {
  types[`is${type}Array`] = (value) => typedArrayName(value) === `${type}Array`;
}

module.exports = types;
