import { button, html, svg } from './dom.js';
import { ListingView } from './listing.js';
import { PaneView } from './pane.js';
import { findParting } from './parting.js';
import { withRun } from './position.js';
import { alignRuns, stripe } from './timeline.js';

const icons = {
  first: 'M5 4h3v16H5zM20 4v16L9 12z',
  back: 'M16 3 7 12l9 9 2.2-2.2L11.4 12l6.8-6.8z',
  play: 'M7 4v16l13-8z',
  pause: 'M6 4h4v16H6zM14 4h4v16h-4z',
  forward: 'M8 3l9 9-9 9-2.2-2.2 6.8-6.8-6.8-6.8z',
  last: 'M16 4h3v16h-3zM4 4v16l11-8z',
};

/** @param {keyof typeof icons} name */
function icon(name) {
  return svg('svg', { viewBox: '0 0 24 24', 'aria-hidden': true }, svg('path', { d: icons[name] }));
}

/**
 * @param {keyof typeof icons} name
 * @param {string} label
 * @param {string} key
 * @param {() => void} action
 */
function control(name, label, key, action) {
  return button({ class: `control ${name}`, 'aria-label': label, title: `${label} (${key})` }, action, icon(name));
}

const playInterval = 1600;
/** The first is in force. */
const speeds = [1, 2, 4, 16, 0.5];

/** The step-through view: the source, a pane for each host, and the controls that move them together. */
export class PlayerView {
  #page;
  #position;
  #listeners;
  #step = 0;
  #parting;
  /** Where on the tracks the hosts part, or -1. */
  #partsAt = -1;
  #runs;
  #tracks;
  #panes;
  #listing;
  #timer = 0;
  #play = control('play', 'Play', 'Space', () => this.#togglePlay());
  #speed = button({ class: 'quiet speed', title: 'Playing speed' }, () => this.#changeSpeed(), `${speeds[0]}×`);
  #slider = html('input', { type: 'range', min: 0, 'aria-label': 'Step' });
  #counter = html('span', { class: 'counter' });

  /**
   * @param {import('./model.js').Page} page
   * @param {import('./position.js').Position} position
   * @param {object} listeners
   * @param {(step: number) => void} listeners.onStep
   * @param {(position: import('./position.js').Position) => void} listeners.onMove Asks for the view of another order.
   */
  constructor(page, position, listeners) {
    this.#page = page;
    this.#position = position;
    this.#listeners = listeners;
    this.#runs = this.#runsAt(position.runs);
    this.#tracks = alignRuns(this.#runs);
    this.#listing = new ListingView(page.listing);
    const hosts = position.hosts.map((host) => page.hosts[host]);
    const isPair = hosts.length > 1;
    this.#parting = isPair ? findParting(page, hosts, this.#runs) : null;
    const { line = -1, sides = [] } = this.#parting ?? {};
    this.#partsAt = Math.max(-1, ...sides.map(({ step }, side) => this.#tracks[side].indexOf(step)));
    this.#panes = position.hosts.map(
      (host, side) => new PaneView(page, hosts[side], position.runs[host], line, (branch) => this.#take(side, branch)),
    );
    const panes = this.#panes.map((pane) => pane.element);
    const stage = html('div', { class: isPair ? 'stage pair' : 'stage' }, this.#listing.element, ...panes);
    this.element = html('div', { class: 'player' }, isPair ? this.#comparison() : null, stage, this.#controls());
  }

  start() {
    this.#show(this.#position.step);
  }

  stop() {
    this.#setPlaying(false);
  }

  /**
   * Presentation remotes send Page Up and Page Down.
   * @param {string} key
   * @returns {(() => void) | undefined}
   */
  actionFor(key) {
    const step = this.#step;
    /** @type {Record<string, () => void>} */
    const actions = {
      ArrowLeft: () => this.#seek(step - 1),
      PageUp: () => this.#seek(step - 1),
      ArrowRight: () => this.#seek(step + 1),
      PageDown: () => this.#seek(step + 1),
      Home: () => this.#seek(0),
      End: () => this.#seek(Infinity),
      ' ': () => this.#togglePlay(),
      b: () => this.#takeNextBranch(),
    };
    return actions[key];
  }

  get #last() {
    return this.#tracks[0].length - 1;
  }

  /** @param {number[]} chosen */
  #runsAt(chosen) {
    return this.#position.hosts.map((host) => this.#page.hosts[host].runs[chosen[host]]);
  }

  #comparison() {
    const endings = new Set(this.#runs.map(({ notices }) => notices.length));
    const same =
      endings.size > 1 ? 'These runs print the same lines, but not the same errors.' : 'These runs print the same.';
    if (!this.#parting) return html('p', { class: 'comparison' }, same);
    const go = button({}, () => this.#seek(this.#partsAt), 'Go there');
    return html('p', { class: 'comparison' }, `These runs part at line ${this.#parting.line + 1} of the output. `, go);
  }

  #controls() {
    this.#slider.max = String(this.#last);
    this.#slider.addEventListener('input', () => this.#seek(this.#slider.valueAsNumber));
    const stripes = this.#runs.map((run, side) => stripe(run, this.#tracks[side], this.#partsAt));
    const scrubber = html('div', { class: 'scrubber' }, ...stripes, this.#slider);
    scrubber.style.setProperty('--steps', String(this.#last + 1));
    return html(
      'div',
      { class: 'controls', role: 'group', 'aria-label': 'Playback' },
      control('first', 'First step', 'Home', () => this.#seek(0)),
      control('back', 'Step back', '←', () => this.#seek(this.#step - 1)),
      this.#play,
      control('forward', 'Step forward', '→', () => this.#seek(this.#step + 1)),
      control('last', 'Last step', 'End', () => this.#seek(Infinity)),
      this.#speed,
      scrubber,
      this.#counter,
    );
  }

  /** @param {number} step */
  #seek(step) {
    this.stop();
    this.#show(step);
  }

  /** @param {number} wanted */
  #show(wanted) {
    const at = Math.min(Math.max(wanted, 0), this.#last);
    this.#step = at;
    const parts = at === this.#partsAt ? this.#parting : null;
    const steps = this.#panes.map((pane, side) => pane.show(this.#tracks[side][at], parts?.sides[side]));
    const names = this.#position.hosts.map((host) => (steps.length > 1 ? this.#page.hosts[host].name : ''));
    const marks = steps.flatMap(({ line, queue, fork }, side) => {
      const places = fork ? fork.branches.map((branch) => ({ line: branch.line, queue: 'race' })) : [{ line, queue }];
      return places.map((place) => ({ ...place, tag: names[side] }));
    });
    this.#listing.mark(marks);
    this.#slider.value = String(at);
    this.#slider.setAttribute('aria-valuetext', `Step ${at + 1} of ${this.#last + 1}`);
    this.#counter.textContent = `${at + 1} / ${this.#last + 1}`;
    if (at === this.#last || parts || steps.some((step) => step.fork)) this.stop();
    this.#listeners.onStep(at);
  }

  #togglePlay() {
    if (this.#timer !== 0) return this.stop();
    this.#setPlaying(true);
    this.#show(this.#step === this.#last ? 0 : this.#step + 1);
  }

  #changeSpeed() {
    speeds.push(...speeds.splice(0, 1));
    this.#speed.textContent = `${speeds[0]}×`;
    this.#setPlaying(this.#timer !== 0);
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    clearInterval(this.#timer);
    const advance = () => this.#show(this.#step + 1);
    this.#timer = playing ? window.setInterval(advance, playInterval / speeds[0]) : 0;
    this.#play.setAttribute('aria-label', playing ? 'Pause' : 'Play');
    this.#play.replaceChildren(icon(playing ? 'pause' : 'play'));
  }

  /** At a race, or on the step after one, so that each press leads to the next of its branches. */
  #takeNextBranch() {
    for (const back of [0, 1]) {
      for (const [side, { forks }] of this.#runs.entries()) {
        const fork = forks.find(({ step }) => step + back === this.#tracks[side][this.#step]);
        if (fork) return this.#take(side, fork.branches[(fork.own + 1) % fork.branches.length]);
      }
    }
  }

  /**
   * @param {number} side
   * @param {import('./model.js').Branch} branch
   */
  #take(side, branch) {
    const { runs } = withRun(this.#position, this.#position.hosts[side], branch.run);
    const step = alignRuns(this.#runsAt(runs))[side].indexOf(branch.step);
    this.#listeners.onMove({ ...this.#position, runs, step });
  }
}
