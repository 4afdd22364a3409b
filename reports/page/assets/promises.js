import { aside, html, reveal } from './dom.js';

const promisesShown = 12;
const waitersShown = 3;

/**
 * @param {import('./model.js').Page} page
 * @param {import('./model.js').PromiseRow} promise
 * @param {number} index
 */
function promiseRow({ texts }, [label, place, settler, outcome, made, settled, , waiters], index) {
  const isPending = index < settled;
  const state = isPending ? 'pending' : texts[outcome];
  const waiting = waiters.filter(([, from]) => isPending && from <= index);
  const names = waiting.slice(0, waitersShown).map(([name]) => texts[name]);
  if (waiting.length > waitersShown) names.push(`${waiting.length - waitersShown} more`);
  const notes = [names.length > 0 ? `awaited by ${names.join(', ')}` : '', isPending ? texts[settler] : ''];
  const isFresh = [made, settled, ...waiters.map(([, from]) => from)].includes(index);
  return html(
    'li',
    { class: `promise ${state}${isFresh ? ' fresh' : ''}` },
    html('b', {}, texts[label]),
    ` ${texts[place]} `,
    html('span', { class: 'state' }, state),
    html('small', {}, notes.filter(Boolean).join(' · ')),
  );
}

/**
 * Draws the promises that matter at a step: their state, who waits for each, and what is to settle it.
 * @param {HTMLElement} list
 * @param {import('./model.js').Page} page
 * @param {import('./model.js').Run} run
 * @param {number} index
 */
export function showPromises(list, page, run, index) {
  const live = run.promises.filter(([, , , , made, , lastUse]) => made <= index && index <= lastUse);
  const news = live.findLastIndex(([, , , , made, settled]) => made === index || settled === index);
  const start = Math.max(news + 1 - promisesShown, 0);
  const rows = live.slice(start, start + promisesShown).map((promise) => promiseRow(page, promise, index));
  if (live.length > rows.length) rows.push(aside(`and ${live.length - rows.length} more`));
  list.replaceChildren(...(rows.length > 0 ? rows : [aside('none')]));
  reveal(list, [...list.querySelectorAll('.fresh')].at(-1) ?? null);
}
