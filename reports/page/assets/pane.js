import { showConsole } from './console.js';
import { aside, button, card, html, ruleNote, scroller } from './dom.js';
import { showLanes } from './lanes.js';
import { stepAt } from './model.js';
import { showPromises } from './promises.js';
import { RingView } from './ring.js';

/** One host at one step: its cycle, stack, queues, promises and console, and the reason for the step. */
export class PaneView {
  #page;
  #host;
  #run;
  #ring;
  #onBranch;
  #partingLine;
  #stack = scroller('ol');
  #lanes = scroller('div');
  #promises = scroller('ol');
  #console = scroller('ol');
  #reason = html('div', { class: 'reason', 'aria-live': 'polite', tabindex: 0 });

  /**
   * @param {import('./model.js').Page} page
   * @param {import('./model.js').Host} host
   * @param {number} run
   * @param {number} partingLine The first line that differs on the host beside this one, or -1.
   * @param {(branch: import('./model.js').Branch) => void} onBranch
   */
  constructor(page, host, run, partingLine, onBranch) {
    this.#page = page;
    this.#host = host;
    this.#run = host.runs[run];
    this.#ring = new RingView(host.stations);
    this.#partingLine = partingLine;
    this.#onBranch = onBranch;
    const order = host.runs.length > 1 ? ` · order ${run + 1} of ${host.runs.length}` : '';
    this.element = html(
      'section',
      { class: 'pane', role: 'region', 'aria-label': host.name },
      card('loop', host.name, this.#ring.element),
      card('stack', 'Call stack', this.#stack),
      card('queues', 'Queues', this.#lanes),
      this.#run.promises.length > 0 ? card('promises', 'Promises', this.#promises) : null,
      card('console', `Console${order}`, this.#console),
      this.#reason,
    );
  }

  /**
   * @param {number} index
   * @param {import('./parting.js').Parting['sides'][number] | undefined} parting Set where the hosts part.
   */
  show(index, parting) {
    const step = stepAt(this.#page, this.#run, index);
    // The reason goes first, since its height decides what is in view elsewhere.
    this.#showReason(parting ? { ...step, text: 'Here they part.', history: parting.text, rule: parting.rule } : step);
    if (parting) this.#reason.dataset.queue = 'race';
    this.#ring.show(step.station, step.time);
    this.#showStack(step.stack);
    showLanes(this.#lanes, this.#page, this.#host, this.#run, step);
    showPromises(this.#promises, this.#page, this.#run, index);
    showConsole(this.#console, this.#page, this.#run, index, this.#partingLine);
    return step;
  }

  /** @param {string[]} stack The running job's queue, then its frames from the innermost. */
  #showStack([queue, ...frames]) {
    const rows = frames.map((frame) => html('li', { class: 'frame', 'data-queue': queue }, frame));
    this.#stack.replaceChildren(...(rows.length > 0 ? rows : [aside('empty')]));
  }

  /** @param {import('./model.js').Step} step */
  #showReason({ text, history, rule, queue, fork }) {
    const branches = fork?.branches.map((branch, index) => {
      const [kind, verb] = index === fork.own ? ['branch', 'Go on with'] : ['branch other', 'Switch to'];
      return button({ class: kind }, () => this.#onBranch(branch), `${verb} ${branch.label}`);
    });
    const past = history ? html('span', {}, ` ${history}`) : null;
    const choice = branches ? html('div', { class: 'branches' }, ...branches) : null;
    const parts = [html('p', { class: 'sentence' }, text, past), choice, ruleNote(rule)];
    this.#reason.dataset.queue = fork ? 'race' : queue;
    this.#reason.replaceChildren(...parts.filter((part) => part !== null));
  }
}
