// The marked lines of an AssertionError's message. Departure: Node cuts long runs of equal lines short.
'use strict';

/** @type {(left?: string, right?: string) => boolean} A line's last comma only says that more follows. */
const match = (left, right) => left !== undefined && left.replace(/,$/, '') === right?.replace(/,$/, '');
/** @type {(left: string, right: string) => string} */
const common = (left, right) => `  ${left.endsWith(',') ? left : right}`;

/** Beyond this many pairs of lines, finding the fewest changes would take too long. */
const mostPairs = 250_000;

/**
 * Before Node 22, lines are compared by their place.
 * @param {string[]} actual
 * @param {string[]} expected
 */
function byPlace(actual, expected) {
  const tail = [];
  for (; actual.length > 0 && actual.at(-1) === expected.at(-1); expected.pop()) tail.push(`  ${actual.pop()}`);
  const lines = [];
  const removed = [];
  for (let index = 0; index < Math.max(actual.length, expected.length); index++) {
    if (match(actual[index], expected[index])) {
      lines.push(...removed.splice(0), common(actual[index], expected[index]));
    } else {
      if (index < actual.length) lines.push(`+ ${actual[index]}`);
      if (index < expected.length) removed.push(`- ${expected[index]}`);
    }
  }
  return [...lines, ...removed, ...tail.reverse()];
}

/**
 * @param {string[]} actual
 * @param {string[]} expected
 */
function byFewestChanges(actual, expected) {
  /** How many lines the two have in common from each pair of places on. */
  const shared = Array.from({ length: actual.length + 1 }, () => new Uint32Array(expected.length + 1));
  for (let left = actual.length - 1; left >= 0; left--) {
    for (let right = expected.length - 1; right >= 0; right--) {
      const without = Math.max(shared[left + 1][right], shared[left][right + 1]);
      shared[left][right] = match(actual[left], expected[right]) ? shared[left + 1][right + 1] + 1 : without;
    }
  }
  const lines = [];
  for (let left = 0, right = 0; left < actual.length || right < expected.length; ) {
    if (match(actual[left], expected[right])) lines.push(common(actual[left++], expected[right++]));
    else if (shared[left + 1]?.[right] === shared[left][right]) lines.push(`+ ${actual[left++]}`);
    else lines.push(`- ${expected[right++]}`);
  }
  return lines;
}

/**
 * @param {string} actual
 * @param {string} expected
 */
function difference(actual, expected) {
  const [left, right] = [actual.split('\n'), expected.split('\n')];
  const compare = host.major >= 22 && left.length * right.length <= mostPairs ? byFewestChanges : byPlace;
  return compare(left, right).join('\n');
}

module.exports = { difference };
