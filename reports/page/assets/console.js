import { aside, html } from './dom.js';
import { printedBy, queueOf } from './model.js';

const consoleLinesShown = 200;

/**
 * Draws what has been written by a step. Standard error and uncaught errors stand among the lines, marked as such.
 * @param {HTMLElement} list
 * @param {import('./model.js').Page} page
 * @param {import('./model.js').Run} run
 * @param {number} index
 * @param {number} parting The first line that differs on the host beside this one, or -1.
 */
export function showConsole(list, { texts }, run, index, parting) {
  const count = printedBy(run, index);
  const hidden = Math.max(count - consoleLinesShown, 0);
  // Only the last line can still be open.
  const part = run.parts.findLast(([line, step]) => line === count - 1 && step <= index);
  const rows = run.lines.slice(hidden, count).map(([text, step, job], offset) => {
    const line = hidden + offset;
    const [, written, length] = line === count - 1 && part ? part : [line, step, Infinity];
    const classes = ['line', written === index ? 'fresh' : '', line === parting ? 'parting' : ''];
    const attributes = { class: classes.join(' '), 'data-queue': queueOf(run, job) };
    return { step, row: html('li', attributes, texts[text].slice(0, length)) };
  });
  const from = hidden > 0 ? rows[0].step : 0;
  const notices = run.notices.filter(([, step]) => from <= step && step <= index).slice(-consoleLinesShown);
  for (const [text, step, kind] of notices) {
    const attributes = { class: step === index ? 'notice fresh' : 'notice' };
    rows.push({ step, row: html('li', attributes, html('small', {}, texts[kind]), ' ', texts[text]) });
  }
  rows.sort((a, b) => a.step - b.step);
  list.replaceChildren(...(hidden > 0 ? [aside(`${hidden} earlier lines`)] : []), ...rows.map(({ row }) => row));
  list.scrollTop = list.scrollHeight;
}
