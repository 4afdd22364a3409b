import { card, html } from './dom.js';
import { ListingView } from './listing.js';
import { queueOf } from './model.js';
import { toFragment } from './position.js';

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
  const gap = html('li', { class: 'aside' }, `${rows.length - 2 * stretchEdge} more lines`);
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
 * @param {(run: number) => string} linkTo
 * @returns {HTMLElement}
 */
function subtree(page, runs, group, depth, linkTo) {
  const run = runs[group[0]];
  if (group.length === 1) {
    const label = [html('b', {}, `Order ${group[0] + 1}`), html('small', {}, run.note)];
    const leaf = html('a', { class: 'leaf', href: linkTo(group[0]) }, ...label);
    return html('li', {}, stretch(page, run, depth, run.lines.length), leaf);
  }
  let end = depth;
  while (splitAt(runs, group, end).length === 1) end++;
  const children = splitAt(runs, group, end).map((part) => subtree(page, runs, part, end, linkTo));
  const fork = html('span', { class: 'fork' }, 'race');
  return html('li', {}, stretch(page, run, depth, end), fork, html('ul', {}, ...children));
}

const smallestZoom = 0.6;

/** Shrinks each picture that is in the document to the width of its card, while it stays legible. */
export function fitTrees() {
  for (const tree of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll('.tree'))) {
    const picture = /** @type {HTMLElement} */ (tree.parentElement);
    tree.style.zoom = '1';
    const zoom = (0.94 * picture.clientWidth) / tree.offsetWidth;
    tree.style.zoom = String(Math.min(Math.max(zoom, smallestZoom), 1));
    picture.scrollLeft = (picture.scrollWidth - picture.clientWidth) / 2;
  }
}

/**
 * Every order as one branching picture, whose leaves lead to the step-through view.
 * @param {import('./model.js').Page} page
 * @param {import('./position.js').Position} position
 */
export function ordersView(page, position) {
  const trees = position.hosts.map((index) => {
    const { name, runs, summary } = page.hosts[index];
    /** @param {number} run */
    const linkTo = (run) => {
      const chosen = position.runs.map((other, host) => (host === index ? run : other));
      return toFragment(page, { view: 'steps', hosts: [index], runs: chosen, step: 0 });
    };
    const tree = html('ul', { class: 'tree' }, subtree(page, runs, [...runs.keys()], 0, linkTo));
    const picture = html('div', { class: 'scroll', tabindex: 0 }, tree);
    return card('orders', name, html('p', { class: 'summary' }, summary), picture);
  });
  const lesson = page.description ? html('p', { class: 'lesson' }, page.description) : null;
  const side = html('div', { class: 'column' }, new ListingView(page.listing).element, lesson);
  return html('div', { class: trees.length > 1 ? 'stage pair' : 'stage' }, side, ...trees);
}
