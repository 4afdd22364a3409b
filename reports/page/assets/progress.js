import { html } from './dom.js';

/** @typedef {{right: boolean, at: number, host: string, guess: string[]}} Attempt */

/**
 * What a learner has done in one course. Every part has its time, so that any two copies can be merged.
 * @typedef {object} Progress
 * @property {number} since When the score was last reset.
 * @property {Record<string, {first: Attempt, last: Attempt}>} answers By the id of the puzzle.
 * @property {{name: string, at: number}} theme
 */

/** @type {Progress} */
const noProgress = { since: 0, answers: {}, theme: { name: '', at: 0 } };

/**
 * @param {Progress} one
 * @param {Progress} other
 * @returns {Progress}
 */
function merged(one, other) {
  const since = Math.max(one.since, other.since);
  /** @type {Progress['answers']} */
  const answers = {};
  for (const [id, { first, last }] of [...Object.entries(one.answers), ...Object.entries(other.answers)]) {
    if (first.at <= since) continue;
    const known = answers[id] ?? { first, last };
    answers[id] = {
      first: known.first.at <= first.at ? known.first : first,
      last: known.last.at > last.at ? known.last : last,
    };
  }
  return { since, answers, theme: one.theme.at > other.theme.at ? one.theme : other.theme };
}

/**
 * @param {Progress} progress
 * @param {string[]} course The ids that count. With none, all do.
 */
export function describeScore({ answers }, course) {
  const counted = Object.entries(answers).filter(([id]) => course.length === 0 || course.includes(id));
  const right = counted.filter(([, { first }]) => first.right);
  return `Score: ${right.length} of ${counted.length} right at the first try`;
}

const keeperName = 'tickwise-progress';

/**
 * Keeps the progress of the course in this page's folder. Firefox gives each file on disk a storage of its own, so
 * there the site's index keeps it for all, and the other pages reach that through a hidden frame.
 */
export class ProgressStore {
  #key = `${keeperName} ${location.pathname.replace(/[^/]*$/, '')}`;
  #progress = noProgress;
  #onChange;
  /** @type {Window | null} */
  #keeper = null;

  /**
   * @param {'index' | 'page' | 'alone'} role What this page is to its site.
   * @param {() => void} onChange Called for what another page has done.
   */
  constructor(role, onChange) {
    this.#onChange = onChange;
    this.#add(noProgress);
    addEventListener('storage', () => this.#hear(noProgress));
    // Going back may bring the page out of a cache.
    addEventListener('pageshow', () => {
      this.#hear(noProgress);
      this.#share();
    });
    if (location.protocol !== 'file:') return;
    const indexMark = `${this.#key} index`;
    if (role === 'index') this.#withStorage((storage) => storage.setItem(indexMark, 'seen'));
    if (role === 'index' && window.name === keeperName) this.#serve();
    if (role === 'page' && !this.#withStorage((storage) => storage.getItem(indexMark))) this.#callKeeper();
  }

  get progress() {
    return this.#progress;
  }

  /**
   * @param {string} puzzle
   * @param {Omit<Attempt, 'at'>} attempt
   */
  record(puzzle, attempt) {
    const stamped = { ...attempt, at: this.#now() };
    this.#change({ answers: { [puzzle]: { first: stamped, last: stamped } } });
  }

  /** Asks first, and says whether the learner agreed. */
  reset() {
    const agreed = confirm('Forget every answer in this course?');
    if (agreed) this.#change({ since: this.#now() });
    return agreed;
  }

  /** @param {string} name */
  setTheme(name) {
    this.#change({ theme: { name, at: this.#now() } });
  }

  /** Later than all that is known, even if the clock is coarse or has been set back. */
  #now() {
    const { since, answers, theme } = this.#progress;
    return Math.max(Date.now(), since + 1, theme.at + 1, ...Object.values(answers).map(({ last }) => last.at + 1));
  }

  /** @param {Partial<Progress>} change */
  #change(change) {
    this.#add({ ...noProgress, ...change });
    this.#share();
  }

  /**
   * @template T
   * @param {(storage: Storage) => T} action
   */
  #withStorage(action) {
    try {
      return action(localStorage);
    } catch {
      return null; // Private windows and sandboxed frames have no storage, and progress lasts as long as the page.
    }
  }

  /** @param {Progress} more */
  #add(more) {
    const own = merged(this.#progress, more);
    const all = this.#withStorage((storage) => merged(JSON.parse(storage.getItem(this.#key) ?? ''), own));
    this.#progress = all ?? own;
    this.#withStorage((storage) => storage.setItem(this.#key, JSON.stringify(this.#progress)));
    if (this.#progress.theme.name) document.documentElement.dataset.theme = this.#progress.theme.name;
  }

  /** @param {Progress} more */
  #hear(more) {
    const before = JSON.stringify(this.#progress);
    this.#add(more);
    if (JSON.stringify(this.#progress) !== before) this.#onChange();
  }

  // A file has no origin that a message could name.
  #share() {
    this.#keeper?.postMessage(this.#progress, '*');
  }

  #serve() {
    addEventListener('message', ({ source, data }) => {
      if (source !== parent) return;
      this.#add(data);
      parent.postMessage(this.#progress, '*');
    });
  }

  #callKeeper() {
    const frame = html('iframe', { src: 'index.html', name: keeperName, hidden: '' });
    frame.addEventListener('load', () => {
      this.#keeper = frame.contentWindow;
      this.#share();
    });
    addEventListener('message', ({ source, data }) => source === this.#keeper && this.#hear(data));
    document.body.append(frame);
  }
}
