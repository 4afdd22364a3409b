import { button, card, html, ruleNote } from './dom.js';
import { formatTime, printedBy, queueOf, stepAt, waitingAt } from './model.js';
import { RingView } from './ring.js';

const chipsShown = 12;
const consoleLinesShown = 200;

/** @param {string} text */
function aside(text) {
  return html('li', { class: 'aside' }, text);
}

/** One host at one step: its cycle, stack, queues and console, and the reason for the step. */
export class PaneView {
  #page;
  #run;
  #ring;
  #lanes;
  #onBranch;
  #stack = html('ol', { class: 'scroll' });
  #console = html('ol', { class: 'scroll', tabindex: 0 });
  #reason = html('section', { class: 'reason', 'aria-live': 'polite' });
  #shown = -1;

  /**
   * @param {import('./model.js').Page} page
   * @param {import('./model.js').Host} host
   * @param {number} run
   * @param {(branch: import('./model.js').Branch) => void} onBranch
   */
  constructor(page, host, run, onBranch) {
    this.#page = page;
    this.#run = host.runs[run];
    this.#ring = new RingView(host.stations);
    this.#lanes = host.lanes.map((lane) => ({ ...lane, list: html('ol', { 'aria-label': lane.title }) }));
    this.#onBranch = onBranch;
    const used = new Set(this.#run.jobs.map(([queue]) => queue));
    const lanes = this.#lanes.map(({ queue, title, list }) =>
      html('div', { class: used.has(queue) ? 'lane' : 'lane slim', 'data-queue': queue }, html('h3', {}, title), list),
    );
    const order = host.runs.length > 1 ? ` · order ${run + 1} of ${host.runs.length}` : '';
    this.element = html(
      'section',
      { class: 'pane', role: 'region', 'aria-label': host.name },
      card('loop', host.name, this.#ring.element),
      card('stack', 'Call stack', this.#stack),
      card('queues', 'Queues', html('div', { class: 'scroll', tabindex: 0 }, ...lanes)),
      card('console', `Console${order}`, this.#console),
      this.#reason,
    );
  }

  /** @param {number} index */
  show(index) {
    const step = stepAt(this.#page, this.#run, index);
    if (index === this.#shown) return step;
    this.#shown = index;
    this.#ring.show(step.station, step.time);
    this.#showStack(step.stack);
    this.#showQueues(index, step);
    this.#showConsole(index);
    this.#showReason(step);
    return step;
  }

  /** @param {string[]} stack The running job's queue, then its frames from the innermost. */
  #showStack([queue, ...frames]) {
    const rows = frames.map((frame) => html('li', { class: 'frame', 'data-queue': queue }, frame));
    this.#stack.replaceChildren(...(rows.length > 0 ? rows : [aside('empty')]));
  }

  /**
   * @param {number} index
   * @param {ReturnType<typeof stepAt>} step
   */
  #showQueues(index, step) {
    const waiting = waitingAt(this.#run, index);
    for (const { queue, list } of this.#lanes) {
      const jobs = waiting.get(queue) ?? [];
      list.replaceChildren(...jobs.slice(0, chipsShown).map((job) => this.#chip(job, step)));
      if (jobs.length > chipsShown) list.append(aside(`and ${jobs.length - chipsShown} more`));
    }
  }

  /**
   * @param {number} job
   * @param {ReturnType<typeof stepAt>} step
   */
  #chip(job, step) {
    const [, label, origin, due] = this.#run.jobs[job];
    const { texts } = this.#page;
    const classes = ['chip', job === step.job ? 'fresh' : '', due > step.time ? 'early' : ''];
    const detail = due < 0 ? texts[origin] : `due at ${formatTime(due)}`;
    return html(
      'li',
      { class: classes.join(' '), title: texts[origin] },
      html('b', {}, texts[label]),
      html('small', {}, detail),
    );
  }

  /** @param {number} index */
  #showConsole(index) {
    const count = printedBy(this.#run, index);
    const hidden = Math.max(count - consoleLinesShown, 0);
    const rows = this.#run.lines.slice(hidden, count).map(([text, step, job]) => {
      const attributes = { class: step === index ? 'line fresh' : 'line', 'data-queue': queueOf(this.#run, job) };
      return html('li', attributes, this.#page.texts[text]);
    });
    if (hidden > 0) rows.unshift(aside(`${hidden} earlier lines`));
    this.#console.replaceChildren(...rows);
    this.#console.scrollTop = this.#console.scrollHeight;
  }

  /** @param {ReturnType<typeof stepAt>} step */
  #showReason({ text, history, rule, queue, fork }) {
    const branches = fork?.branches.map((branch, index) => {
      const [kind, verb] = index === 0 ? ['branch', 'Go on with'] : ['branch other', 'Switch to'];
      return button({ class: kind }, () => this.#onBranch(branch), `${verb} ${branch.label}`);
    });
    const past = history ? html('span', {}, ` ${history}`) : null;
    const parts = [html('p', { class: 'sentence' }, text, past), ruleNote(rule)];
    if (branches) parts.push(html('div', { class: 'branches' }, ...branches));
    this.#reason.dataset.queue = fork ? 'race' : queue;
    this.#reason.replaceChildren(...parts.filter((part) => part !== null));
  }
}
