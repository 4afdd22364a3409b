import { button, html } from './dom.js';

/** @typedef {(position: import('./position.js').Position) => void} Move */

/**
 * Buttons of which one is pressed. A single choice is none.
 * @param {{label: string, pressed: boolean, target: import('./position.js').Position}[]} choices
 * @param {Move} onMove
 */
function switchButtons(choices, onMove) {
  if (choices.length < 2) return [];
  return choices.map(({ label, pressed, target }) => button({ 'aria-pressed': pressed }, () => onMove(target), label));
}

/**
 * @param {import('./model.js').Page} page
 * @param {import('./position.js').Position} position
 * @param {Move} onMove
 */
export function viewSwitch(page, position, onMove) {
  /** @type {[import('./position.js').View, string][]} */
  const views = [
    ['steps', 'Steps'],
    ['orders', 'All orders'],
  ];
  if (page.hosts[position.hosts[0]].question) views.push(['quiz', 'Quiz']);
  const choices = views.map(([view, label]) => ({
    label,
    pressed: view === position.view,
    target: { ...position, view },
  }));
  return switchButtons(choices, onMove);
}

/**
 * @param {import('./model.js').Page} page
 * @param {import('./position.js').Position} position
 * @param {number} side
 * @param {Move} onMove
 */
function hostMenu(page, position, side, onMove) {
  const options = page.hosts.map((host) => html('option', {}, host.name));
  const menu = html('select', { 'aria-label': side === 0 ? 'Left host' : 'Right host' }, ...options);
  menu.selectedIndex = position.hosts[side];
  menu.addEventListener('change', () => {
    const swaps = position.hosts.includes(menu.selectedIndex);
    const hosts = swaps ? position.hosts.toReversed() : position.hosts.with(side, menu.selectedIndex);
    onMove({ ...position, hosts, step: 0 });
  });
  return menu;
}

/**
 * A button for each host, and one for two side by side. Of more than two hosts, menus then pick the pair.
 * @param {import('./model.js').Page} page
 * @param {import('./position.js').Position} position
 * @param {Move} onMove
 */
export function hostSwitch(page, position, onMove) {
  const shown = position.view === 'quiz' ? position.hosts.slice(0, 1) : position.hosts;
  if (shown.length > 1 && page.hosts.length > 2) {
    const alone = { ...position, hosts: [shown[0]], step: 0 };
    const menus = shown.map((_, side) => hostMenu(page, position, side, onMove));
    return [...menus, button({ 'aria-pressed': true }, () => onMove(alone), 'Side by side')];
  }
  const sets = page.hosts.map((host, index) => ({ label: host.name, hosts: [index] }));
  if (sets.length > 1 && position.view !== 'quiz') {
    sets.push({ label: 'Side by side', hosts: shown.length > 1 ? shown : [0, shown[0] || 1] });
  }
  const choices = sets.map(({ label, hosts }) => ({
    label,
    pressed: String(hosts) === String(shown),
    target: { ...position, hosts, step: 0 },
  }));
  return switchButtons(choices, onMove);
}
