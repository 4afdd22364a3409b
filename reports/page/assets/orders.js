import { aside, card, html, scroller } from './dom.js';
import { ListingView } from './listing.js';
import { queueOf } from './model.js';
import { toFragment, withRun } from './position.js';

const stretchEdge = 10;

/**
 * The lines that a group of orders shares. The middle of a long stretch is left out.
 * @param {import('./model.js').Page} page
 * @param {import('./model.js').Run} run
 * @param {number} from
 * @param {number} to
 */
function stretch(page, run, from, to) {
  /** @param {import('./model.js').LineRow} row */
  const line = ([text, , job]) => html('li', { class: 'line', 'data-queue': queueOf(run, job) }, page.texts[text]);
  const rows = run.lines.slice(from, to);
  if (rows.length === 0) return null;
  if (rows.length <= 3 * stretchEdge) return html('ol', { class: 'stretch' }, ...rows.map(line));
  const gap = aside(`${rows.length - 2 * stretchEdge} more lines`);
  const edges = [...rows.slice(0, stretchEdge).map(line), gap, ...rows.slice(-stretchEdge).map(line)];
  return html('ol', { class: 'stretch' }, ...edges);
}

/**
 * Groups orders by their line at `depth`. Each order that has ended there stands alone.
 * @param {import('./model.js').Run[]} runs
 * @param {number[]} group
 * @param {number} depth
 */
function splitAt(runs, group, depth) {
  /** @type {Map<number, number[]>} */
  const parts = new Map();
  for (const run of group) {
    const key = runs[run].lines[depth]?.[0] ?? -1 - run;
    parts.set(key, [...(parts.get(key) ?? []), run]);
  }
  return [...parts.values()];
}

/**
 * @param {import('./model.js').Page} page
 * @param {import('./model.js').Run[]} runs
 * @param {number[]} group The orders that pass through this part of the tree.
 * @param {number} depth How many lines they have printed.
 * @param {(run: number) => HTMLElement} leafOf
 * @returns {HTMLElement}
 */
function subtree(page, runs, group, depth, leafOf) {
  const run = runs[group[0]];
  if (group.length === 1) return html('li', {}, stretch(page, run, depth, run.lines.length), leafOf(group[0]));
  let end = depth;
  while (splitAt(runs, group, end).length === 1) end++;
  const children = splitAt(runs, group, end).map((part) => subtree(page, runs, part, end, leafOf));
  const fork = html('span', { class: 'fork', role: 'img', 'aria-label': 'race' });
  return html('li', {}, stretch(page, run, depth, end), fork, html('ul', {}, ...children));
}

/**
 * Every order as one picture that branches to the right, with the usual order on top. Its leaves lead to the steps.
 * @param {import('./model.js').Page} page
 * @param {import('./position.js').Position} position
 * @param {(position: import('./position.js').Position) => void} onLeave Hears which leaf the reader leaves by.
 */
export function ordersView(page, position, onLeave) {
  const trees = position.hosts.map((host) => {
    const { name, runs, summary } = page.hosts[host];
    /** @param {number} run */
    const leafOf = (run) => {
      const chosen = withRun(position, host, run);
      const href = toFragment(page, { ...chosen, view: 'steps', hosts: [host], step: 0 });
      const label = [html('b', {}, `Order ${run + 1}`), ' ', html('small', {}, runs[run].note)];
      const leaf = html('a', { class: 'leaf', href, 'aria-current': run === position.runs[host] }, ...label);
      leaf.addEventListener('click', () => onLeave(chosen));
      return leaf;
    };
    const picture = scroller('div', html('ul', { class: 'tree' }, subtree(page, runs, [...runs.keys()], 0, leafOf)));
    return card('orders', name, html('p', { class: 'summary' }, summary), picture);
  });
  const lesson = page.description ? html('p', { class: 'lesson' }, page.description) : null;
  const side = html('div', { class: 'column' }, new ListingView(page.listing).element, lesson);
  return html('div', { class: trees.length > 1 ? 'stage pair' : 'stage' }, side, ...trees);
}
