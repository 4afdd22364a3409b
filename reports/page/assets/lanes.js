import { aside, html, reveal } from './dom.js';
import { formatTime, waitingAt } from './model.js';

const chipsShown = 12;

/**
 * @param {import('./model.js').Page} page
 * @param {import('./model.js').JobRow} job
 * @param {number} time
 * @param {boolean} fresh The step is about it.
 */
function chip({ texts }, [, label, origin, due], time, fresh) {
  const classes = ['chip', fresh ? 'fresh' : '', due > time ? 'early' : ''];
  const detail = due < 0 ? texts[origin] : `due at ${formatTime(due)}`;
  const attributes = { class: classes.join(' '), title: texts[origin] };
  return html('li', attributes, html('b', {}, texts[label]), html('small', {}, detail));
}

/**
 * Draws the queues at a step, with the lane and the callback that the step is about in view.
 * @param {HTMLElement} box
 * @param {import('./model.js').Page} page
 * @param {import('./model.js').Host} host
 * @param {import('./model.js').Run} run
 * @param {import('./model.js').Step} step
 */
export function showLanes(box, page, host, run, step) {
  const waiting = waitingAt(run, step.index);
  const lanes = host.lanes.map(({ queue, title }) => {
    const jobs = waiting.get(queue) ?? [];
    const start = Math.max(jobs.indexOf(step.job) + 1 - chipsShown, 0);
    const chips = jobs
      .slice(start, start + chipsShown)
      .map((job) => chip(page, run.jobs[job], step.time, job === step.job));
    if (start > 0) chips.unshift(aside(`${start} more, then`));
    if (jobs.length > start + chipsShown) chips.push(aside(`and ${jobs.length - start - chipsShown} more`));
    const classes = ['lane', jobs.length === 0 ? 'slim' : '', queue === step.queue ? 'current' : ''];
    const list = html('ol', { 'aria-label': title }, ...chips);
    return html('div', { class: classes.join(' '), 'data-queue': queue }, html('h3', {}, title), list);
  });
  box.replaceChildren(...lanes);
  reveal(box, box.querySelector('.fresh') ?? box.querySelector('.current'));
}
