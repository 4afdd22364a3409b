import { html } from './dom.js';
import { queueOf } from './model.js';

/**
 * Lines up runs so that they print their n-th lines at the same position. A run with less to do in between waits.
 * @param {import('./model.js').Run[]} runs
 * @returns {number[][]} For each run, its step at each position.
 */
export function alignRuns(runs) {
  /** @type {number[][]} */
  const tracks = runs.map(() => []);
  const next = runs.map(() => 0);
  const stops = runs.map((run) => [...new Set(run.lines.map(([, step]) => step))]);
  const shared = Math.min(...stops.map((steps) => steps.length));
  for (let stop = 0; stop <= shared; stop++) {
    const ends = runs.map((run, side) => (stop < shared ? stops[side][stop] : run.steps.length));
    const length = Math.max(...ends.map((end, side) => end - next[side]));
    ends.forEach((end, side) => {
      for (let offset = 0; offset < length; offset++) {
        tracks[side].push(Math.max(Math.min(next[side] + offset, end - 1), 0));
      }
      next[side] = end;
    });
  }
  return tracks;
}

const stripeSamples = 240;

/**
 * A band for the scrubber, coloured by the queue that each step is about, with a mark at each race and at `parting`.
 * @param {import('./model.js').Run} run
 * @param {number[]} track
 * @param {number} parting Where the hosts part, or -1.
 */
export function stripe(run, track, parting) {
  const band = html('div', { class: 'stripe', 'aria-hidden': true });
  const samples = Math.min(track.length, stripeSamples);
  for (let sample = 0; sample < samples; sample++) {
    const [, , job] = run.steps[track[Math.floor((sample * track.length) / samples)]];
    band.append(html('i', { 'data-queue': queueOf(run, job) }));
  }
  for (const at of [...run.forks.map((fork) => track.indexOf(fork.step)), ...(parting < 0 ? [] : [parting])]) {
    const mark = html('b', { class: at === parting ? 'parting' : undefined });
    mark.style.left = `${((at + 0.5) * 100) / track.length}%`;
    band.append(mark);
  }
  return band;
}
