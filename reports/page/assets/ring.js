import { html, svg } from './dom.js';
import { formatTime } from './model.js';

const ringRadius = 36;

/**
 * @param {number} turn From 0 to 1, clockwise from the top.
 * @returns {[x: number, y: number]} In per cent of the ring's box.
 */
function onRing(turn) {
  return [50 + ringRadius * Math.sin(turn * 2 * Math.PI), 50 - ringRadius * Math.cos(turn * 2 * Math.PI)];
}

/**
 * With an even count the stops are turned by half a place, so that none sits level with the clock.
 * @param {number} index
 * @param {number} count
 */
function turnOf(index, count) {
  return (index - (count % 2 === 0 ? 0.5 : 0)) / count;
}

/** @param {number} count */
function ringTrack(count) {
  const arrows = Array.from({ length: count }, (_, index) => {
    const turn = turnOf(index + 0.5, count);
    const transform = `translate(${onRing(turn).join(' ')}) rotate(${turn * 360})`;
    return svg('path', { d: 'M-2 -2.6 2.6 0 -2 2.6Z', transform });
  });
  const circle = svg('circle', { cx: 50, cy: 50, r: ringRadius });
  return svg('svg', { viewBox: '0 0 100 100', 'aria-hidden': true }, circle, ...arrows);
}

/** The loop's cycle, with the virtual clock in the middle. */
export class RingView {
  #stations;
  #clock = html('span', { class: 'clock' });

  /** @param {string[]} names */
  constructor(names) {
    this.#stations = names.map((name, index) => {
      const station = html('li', {}, name);
      const [x, y] = onRing(turnOf(index, names.length));
      station.style.cssText = `--x: ${x}%; --y: ${y}%`;
      return station;
    });
    const cycle = html('ol', {}, ...this.#stations);
    this.element = html('div', { class: 'ring' }, ringTrack(names.length), cycle, this.#clock);
  }

  /**
   * @param {number} current The station, or -1 outside the cycle.
   * @param {number} time
   */
  show(current, time) {
    this.#stations.forEach((station, index) => station.setAttribute('aria-current', String(index === current)));
    this.#clock.textContent = formatTime(time);
  }
}
