// Node compiles its own modules when they are first used, which takes long enough to settle a race with a short timer.
'use strict';

/** The usual milliseconds, before Node 22 and since. A MessageEvent loads all of undici. */
const loadingTimes = {
  MessageChannel: [1.5, 5],
  MessageEvent: [0.5, 35],
  assert: [0.5, 2],
  crypto: [2, 5],
  dns: [0.5, 1],
  'fs/promises': [1, 4],
  http: [2, 6],
  net: [1, 3],
  readline: [0.3, 1],
  stream: [0.5, 4],
  test: [5, 15],
  zlib: [0.5, 2],
};

const used = new Set();

/** @param {string} name */
function chargeFirstUse(name) {
  if (used.has(name) || !Object.hasOwn(loadingTimes, name)) return;
  used.add(name);
  const usualMs = loadingTimes[name][host.major < 22 ? 0 : 1];
  binding('pool').block(usualMs / 8, usualMs, usualMs * 2);
}

module.exports = { chargeFirstUse };
