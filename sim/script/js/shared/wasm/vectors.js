// The common integer instructions of SIMD. A v128 is a BigInt that is not negative, with the first lane lowest.
'use strict';

const { asIntN, asUintN } = BigInt;

/** @type {(vector: bigint, bits: number, read?: typeof asIntN) => bigint[]} */
const lanesOf = (vector, bits, read = asUintN) =>
  Array.from({ length: 128 / bits }, (_, lane) => read(bits, vector >> BigInt(lane * bits)));

/** @type {(lanes: any[], bits: number) => bigint} */
const vectorOf = (lanes, bits) =>
  lanes.reduceRight((/** @type {bigint} */ high, lane) => (high << BigInt(bits)) | asUintN(bits, BigInt(lane)), 0n);

/**
 * By the number after 0xfd. Each takes as many values as its length says, of which the last may be the index of a lane.
 * @type {Record<number, (...values: any[]) => bigint | number>}
 */
const vectors = {
  14: (from, picks) => vectorOf(lanesOf(picks, 8).map((pick) => lanesOf(from, 8)[Number(pick)] ?? 0n), 8),
  77: (/** @type {bigint} */ a) => asUintN(128, ~a),
  78: (a, b) => a & b,
  79: (a, b) => a & ~b,
  80: (a, b) => a | b,
  81: (a, b) => a ^ b,
  82: (a, b, mask) => (a & mask) | (b & ~mask),
  83: (a) => Number(a !== 0n),
};

/** The instructions that name a lane. */
const takesLane = (/** @type {number} */ number) => number >= 21 && number <= 30;

for (const [size, bits] of [8, 16, 32, 64].entries()) {
  /** @type {(combine: (a: bigint, b: bigint) => bigint | number, read?: typeof asIntN) => Function} */
  const zip = (combine, read) => (a, b) => {
    const rights = lanesOf(b, bits, read);
    return vectorOf(lanesOf(a, bits, read).map((left, lane) => combine(left, rights[lane])), bits);
  };
  /** @type {(move: (lane: bigint, by: bigint) => bigint, read?: typeof asIntN) => (a: bigint, by: number) => bigint} */
  const shift = (move, read) => (a, by) => {
    const lanes = lanesOf(a, bits, read).map((lane) => move(lane, BigInt(by & (bits - 1))));
    return vectorOf(lanes, bits);
  };
  const bothWays = (/** @type {any[]} */ combines) =>
    combines.flatMap((combine) => [zip(combine, asIntN), zip(combine)]);
  const extract = (/** @type {typeof asIntN} */ read) => (a, lane) =>
    (bits < 64 ? Number : BigInt)(lanesOf(a, bits, read)[lane]);
  const replace = (a, value, lane) => vectorOf(Object.assign(lanesOf(a, bits), { [lane]: value }), bits);
  const signs = (a) => lanesOf(a, bits, asIntN).map((lane) => lane < 0n);
  const orders = [(a, b) => -(a < b), (a, b) => -(a > b), (a, b) => -(a <= b), (a, b) => -(a >= b)];

  /** @type {[number, Function[]][]} Each is a first number, and the instructions from there on. */
  const runs = [
    [15 + size, [(value) => vectorOf(Array(128 / bits).fill(value), bits)]],
    [[21, 24, 27, 29][size], [extract(asIntN), ...(bits < 32 ? [extract(asUintN)] : []), replace]],
    [35 + size * 10, bits < 64 ? [zip((a, b) => -(a === b)), zip((a, b) => -(a !== b)), ...bothWays(orders)] : []],
    [99 + size * 32, [(a) => Number(!lanesOf(a, bits).includes(0n)), (a) => Number(vectorOf(signs(a), 1))]],
    [107 + size * 32, [shift((a, by) => a << by), shift((a, by) => a >> by, asIntN), shift((a, by) => a >> by)]],
    [110 + size * 32, [zip((a, b) => a + b)]],
    [113 + size * 32, [zip((a, b) => a - b)]],
    [117 + size * 32, bits > 8 ? [zip((a, b) => a * b)] : []],
    [118 + size * 32, bits < 64 ? bothWays([(a, b) => (a < b ? a : b), (a, b) => (a > b ? a : b)]) : []],
  ];
  for (const [first, run] of runs) {
    run.forEach((instruction, index) => (vectors[first + index] = /** @type {any} */ (instruction)));
  }
}

/** @type {(a: bigint, b: bigint, picks: number[]) => bigint} */
function shuffle(a, b, picks) {
  const bytes = [...lanesOf(a, 8), ...lanesOf(b, 8)];
  return vectorOf(picks.map((pick) => bytes[pick]), 8);
}

module.exports = { shuffle, takesLane, vectorOf, vectors };
