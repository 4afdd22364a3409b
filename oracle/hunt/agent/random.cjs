// Hashes names, and stands in for Math.random.
'use strict';

const { settings } = require('./run.cjs');

const { imul } = Math;

/** @param {number} value */
function scramble(value) {
  const once = imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

/**
 * Plans name scopes by this, so it never changes.
 * @param {string} text
 */
function hash(text) {
  let value = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) value = imul(value ^ text.charCodeAt(index), 0x01000193);
  return scramble(value);
}

let high = 0;
let low = 0;

/**
 * Each scope has numbers of its own. If processes shared theirs, they would pick the same ports and names of files.
 * @param {string | number} scope
 */
function seedRandom(scope) {
  high = hash(`${settings.seed} ${scope}`);
  low = hash(`${scope} ${settings.seed}`);
}

function random() {
  high = (high + 0x9e3779b9) | 0;
  low = (low + 0x6d2b79f5) | 0;
  const first = scramble(high ^ scramble(low));
  return (first * 2 ** 21 + (scramble(low ^ first) >>> 11)) / 2 ** 53;
}

/** @param {Math} math That of this thread, or of a runner's sandbox. */
function fixRandom(math) {
  if (settings.controls) math.random = random;
}

module.exports = { fixRandom, hash, seedRandom };
