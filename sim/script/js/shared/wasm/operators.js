// The numeric instructions as JavaScript, with an i64 as a BigInt. A and B are the operands.
'use strict';

const { RuntimeError } = require('./reader');
const { shuffle, vectors } = require('./vectors');

/** @type {(reason: string) => never} */
function trap(reason) {
  throw new RuntimeError(reason);
}

const { asIntN, asUintN } = BigInt;
const scratch = new DataView(new ArrayBuffer(8));

/** @type {(from: string, to: string) => (value: any) => any} */
const reinterpret = (from, to) => (value) => (scratch[`set${from}`](0, value), scratch[`get${to}`](0));

/** What the expressions may name, besides the members of `Math`. */
const helpers = {
  trap,
  shuffle,
  vectors,
  BigInt,
  Number,
  i64: (/** @type {bigint} */ value) => asIntN(64, value),
  u64: (/** @type {bigint} */ value) => asUintN(64, value),
  narrow: (/** @type {number} */ bits, /** @type {bigint} */ value) => asIntN(bits, value),
  digits: (/** @type {number | bigint} */ value) => value.toString(2).replace(/^0/, ''),
  divisor: (/** @type {any} */ value, api = 'divide') => value || trap(`${api} by zero`),
  fits: (/** @type {any} */ value, /** @type {number} */ limit) =>
    value < limit ? value : trap('divide result unrepresentable'),
  whole: (/** @type {number} */ value, /** @type {number} */ least, /** @type {number} */ limit) =>
    Math.trunc(value) >= least && value < limit
      ? BigInt(Math.trunc(value))
      : trap('float unrepresentable in integer range'),
  clamp: (/** @type {number} */ value, /** @type {number} */ least, /** @type {number} */ limit) =>
    value >= limit ? BigInt(limit) - 1n : BigInt(Math.trunc(Math.max(value, least)) || 0),
  nearest: (/** @type {number} */ value) =>
    Math.abs(value % 1) === 0.5 ? 2 * Math.round(value / 2) : Math.round(value),
  /** It keeps a sticky bit, so as not to round twice. */
  toF32: (/** @type {bigint} */ value) =>
    Math.fround(
      Number(value > -(2n ** 53n) && value < 2n ** 53n ? value : value & 2047n ? (value & ~2047n) | 2048n : value),
    ),
  bits32: reinterpret('Float32', 'Int32'),
  bits64: reinterpret('Float64', 'BigInt64'),
  float32: reinterpret('Int32', 'Float32'),
  float64: reinterpret('BigInt64', 'Float64'),
};
for (const name of ['abs', 'ceil', 'clz32', 'floor', 'fround', 'imul', 'max', 'min', 'sqrt', 'trunc']) {
  helpers[name] = Math[name];
}

/** @type {(signed: string, unsigned: string) => string[]} Each is how to read an operand, which it calls X. */
const comparisons = (signed, unsigned) => [
  '+!A',
  '+(A===B)',
  '+(A!==B)',
  ...['<', '>', '<=', '>='].flatMap((operator) =>
    [signed, unsigned].map((read) => `+(${read.replace('X', 'A')}${operator}${read.replace('X', 'B')})`),
  ),
];
const floatComparisons = ['===', '!==', '<', '>', '<=', '>='].map((operator) => `+(A${operator}B)`);

/** @param {string} round */
const floatOperators = (round) => ['abs(A)', '-A', 'ceil(A)', 'floor(A)', 'trunc(A)', 'nearest(A)', `${round}(sqrt(A))`,
  ...[...'+-*/'].map((operator) => `${round}(A${operator}B)`), 'min(A,B)', 'max(A,B)', 'bits64(B)<0?-abs(A):abs(A)'];

/** @type {(convert: string, bits: number) => string[]} From f32 and then f64, each signed and then unsigned. */
function truncations(convert, bits) {
  const pair = [`${-(2 ** (bits - 1))},${2 ** (bits - 1)}`, `0,${2 ** bits}`].map(
    (range) => `narrow(${bits},${convert}(A,${range}))`,
  );
  return [...pair, ...pair].map((text) => (bits === 32 ? `Number(${text})` : text));
}

/** By opcode, from 0x45. */
const operators = [
  ...comparisons('X', '(X>>>0)'), ...comparisons('X', 'u64(X)'), ...floatComparisons, ...floatComparisons,

  'clz32(A)', 'A?31-clz32(A&-A):32', 'digits(A>>>0).split(1).length-1', 'A+B|0', 'A-B|0', 'imul(A,B)',
  'fits(A/divisor(B),2**31)|0', '(A>>>0)/divisor(B>>>0)|0', "A%divisor(B,'remainder')|0",
  "(A>>>0)%divisor(B>>>0,'remainder')|0", 'A&B', 'A|B', 'A^B', 'A<<B', 'A>>B', 'A>>>B|0', 'A<<B|A>>>-B', 'A>>>B|A<<-B',

  'BigInt(64-digits(u64(A)).length)', 'A?BigInt(digits(u64(A&-A)).length-1):64n',
  'BigInt(digits(u64(A)).split(1).length-1)', 'i64(A+B)', 'i64(A-B)', 'i64(A*B)', 'fits(A/divisor(B),2**63)',
  'i64(u64(A)/divisor(u64(B)))', "A%divisor(B,'remainder')", "i64(u64(A)%divisor(u64(B),'remainder'))", 'A&B', 'A|B',
  'A^B', 'i64(A<<(B&63n))', 'A>>(B&63n)', 'i64(u64(A)>>(B&63n))', 'i64(A<<(B&63n)|u64(A)>>(-B&63n))',
  'i64(u64(A)>>(B&63n)|A<<(-B&63n))',

  ...floatOperators('fround'), ...floatOperators(''),

  'Number(narrow(32,A))', ...truncations('whole', 32), 'BigInt(A)', 'BigInt(A>>>0)', ...truncations('whole', 64),
  'fround(A)', 'fround(A>>>0)', 'toF32(A)', 'toF32(u64(A))', 'fround(A)', 'A', 'A>>>0', 'Number(A)', 'Number(u64(A))',
  'A', 'bits32(A)', 'bits64(A)', 'float32(A)', 'float64(A)', 'A<<24>>24', 'A<<16>>16', 'narrow(8,A)', 'narrow(16,A)',
  'narrow(32,A)',
];

/** By the number after 0xfc. */
const saturating = [...truncations('clamp', 32), ...truncations('clamp', 64)];

/** The loads from 0x28 and then the stores, as the methods of a DataView. A "*" is between an i64 and a number. */
const accesses = `Int32 BigInt64 Float32 Float64 Int8 Uint8 Int16 Uint16 *Int8 *Uint8 *Int16 *Uint16 *Int32 *Uint32
  Int32 BigInt64 Float32 Float64 Int8 Int16 *Int8 *Int16 *Int32`.split(/\s+/);

module.exports = { accesses, helpers, operators, saturating, trap };
