// The times of files. They are lazy readings of the clock, which cost a search nothing until the program acts on one.
'use strict';

const engine = binding('engine');

/** @typedef {InstanceType<typeof import('./files').Entry>} Entry */

/** All that is on disk was written a day before the run. */
const longAgo = () => engine.timeOrigin() - 86_400_000;

/** @type {(entry: Entry, ...which: (keyof Entry['times'])[]) => void} Sets those times, and that of its status. */
function touch(entry, ...which) {
  const now = engine.timeOrigin() + engine.stamp("a file's time");
  entry.times = { ...entry.times, status: now };
  for (const name of which) entry.times[name] = now;
}

/** @param {Entry} entry The times of access, change, status and birth, in milliseconds. */
const timesOf = ({ times }) => [times.access, times.change, times.status, times.birth].map((time) => time ?? longAgo());

module.exports = { timesOf, touch };
