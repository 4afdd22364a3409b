/** @typedef {'steps' | 'orders' | 'quiz'} View */

/**
 * Where the reader is. The URL's fragment holds it, so that a link leads to the same step.
 * @typedef {object} Position
 * @property {View} view
 * @property {number[]} hosts The one or two hosts that are shown.
 * @property {number[]} runs The chosen order on each of the page's hosts.
 * @property {number} step
 */

/**
 * @param {string | null | undefined} text A number that counts from 1.
 * @param {number} count
 */
function toIndex(text, count) {
  return Math.min(Math.max(Math.trunc(Number(text)) || 1, 1), count) - 1;
}

/**
 * @param {import('./model.js').Page} page
 * @param {string} fragment
 * @returns {Position}
 */
export function parsePosition(page, fragment) {
  const fields = new URLSearchParams(fragment.slice(1));
  const view = fields.get('view');
  const names = new Set((fields.get('host') ?? '').split(','));
  const hosts = [...names]
    .map((name) => page.hosts.findIndex((host) => host.name === name))
    .filter((host) => host >= 0);
  const orders = (fields.get('order') ?? '').split(',');
  return {
    view: view === 'orders' || view === 'quiz' ? view : 'steps',
    hosts: hosts.length > 0 ? hosts.slice(0, 2) : [0],
    runs: page.hosts.map((host, index) => toIndex(orders[index], host.runs.length)),
    step: toIndex(fields.get('step'), Infinity),
  };
}

/**
 * @param {import('./model.js').Page} page
 * @param {Position} position
 */
export function toFragment(page, { view, hosts, runs, step }) {
  const names = hosts.map((index) => page.hosts[index].name);
  const orders = runs.map((run) => run + 1);
  return `#view=${view}&host=${names.join(',')}&order=${orders.join(',')}&step=${step + 1}${page.link ?? ''}`;
}

/**
 * @param {Position} position
 * @param {number} host
 * @param {number} run
 * @returns {Position}
 */
export function withRun(position, host, run) {
  return { ...position, runs: position.runs.with(host, run) };
}
