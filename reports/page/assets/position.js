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
 * @returns {Position}
 */
export function readPosition(page) {
  const fields = new URLSearchParams(location.hash.slice(1));
  const view = fields.get('view');
  const names = (fields.get('host') ?? '').split(',');
  const hosts = page.hosts.flatMap((host, index) => (names.includes(host.name) ? [index] : []));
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
  return `#view=${view}&host=${names.join(',')}&order=${runs.map((run) => run + 1).join(',')}&step=${step + 1}`;
}

let pendingSave = 0;

/**
 * Browsers refuse history updates that come many times a second, as they would while scrubbing.
 * @param {import('./model.js').Page} page
 * @param {Position} position
 */
export function savePosition(page, position) {
  const { hash } = location;
  clearTimeout(pendingSave);
  pendingSave = window.setTimeout(() => {
    // A link followed in the meantime wins.
    if (location.hash === hash) history.replaceState(null, '', toFragment(page, position));
  }, 120);
}
