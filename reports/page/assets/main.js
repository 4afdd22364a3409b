import { button, html } from './dom.js';
import { ListingView } from './listing.js';
import { fitTrees, ordersView } from './orders.js';
import { PlayerView } from './player.js';
import { readPosition, savePosition } from './position.js';
import { QuizView } from './quiz.js';

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {import('./model.js').Page} */
const pageData = JSON.parse(byId('data').textContent ?? '');

const puzzleTitle = byId('title').textContent ?? '';

/** @type {PlayerView | null} */
let activePlayer = null;

/**
 * A row of buttons of which one is pressed.
 * @param {string} id
 * @param {{label: string, pressed: boolean, target: import('./position.js').Position}[]} choices
 */
function showSwitch(id, choices) {
  const buttons = choices.map(({ label, pressed, target }, index) => {
    const choose = () => {
      moveTo(target);
      /** @type {HTMLElement} */ (byId(id).children[index]).focus();
    };
    return button({ 'aria-pressed': pressed }, choose, label);
  });
  byId(id).replaceChildren(...(buttons.length > 1 ? buttons : []));
}

/** @param {import('./position.js').Position} position */
function showSwitches(position) {
  /** @type {[import('./position.js').View, string][]} */
  const views = [
    ['steps', 'Steps'],
    ['orders', 'All orders'],
  ];
  if (pageData.hosts[position.hosts[0]].question) views.push(['quiz', 'Quiz']);
  showSwitch(
    'views',
    views.map(([view, label]) => ({ label, pressed: view === position.view, target: { ...position, view } })),
  );

  const sets = pageData.hosts.map((host, index) => ({ label: host.name, hosts: [index] }));
  const shown = position.view === 'quiz' ? position.hosts.slice(0, 1) : position.hosts;
  if (sets.length > 1 && position.view !== 'quiz') {
    sets.push({ label: 'Side by side', hosts: shown.length > 1 ? shown : [0, shown[0] || 1] });
  }
  showSwitch(
    'hosts',
    sets.map(({ label, hosts }) => ({
      label,
      pressed: String(hosts) === String(shown),
      target: { ...position, hosts, step: 0 },
    })),
  );
}

/** @param {import('./position.js').Position} position */
function viewAt(position) {
  if (activePlayer) return activePlayer.element;
  const { question } = pageData.hosts[position.hosts[0]];
  if (position.view === 'orders' || !question) return ordersView(pageData, position);
  const quiz = new QuizView(pageData, position, question);
  return html('div', { class: 'stage' }, new ListingView(question.listing).element, quiz.element);
}

/** @param {import('./position.js').Position} position */
function moveTo(position) {
  if (position.view === 'quiz' && !pageData.hosts[position.hosts[0]].question) position.view = 'orders';
  activePlayer?.stop();
  activePlayer = position.view === 'steps' ? new PlayerView(pageData, position, takeBranch) : null;
  document.body.dataset.view = position.view;
  // A title often gives the answer away.
  document.title = byId('title').textContent = position.view === 'quiz' ? 'Quiz' : puzzleTitle;
  showSwitches(position);
  byId('view').replaceChildren(viewAt(position));
  activePlayer?.start();
  fitTrees();
  // A learner who is being quizzed stays in the quiz from one puzzle to the next.
  for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll('nav a'))) {
    link.hash = position.view === 'quiz' && link.rel !== 'index' ? 'view=quiz' : '';
  }
  savePosition(pageData, position);
}

/** @param {import('./position.js').Position} position */
function takeBranch(position) {
  moveTo(position);
  /** @type {HTMLElement} */ (document.querySelector('.control.forward')).focus({ preventScroll: true });
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  // Space presses a focused button.
  if (event.key === ' ' && event.target instanceof HTMLButtonElement) return;
  const action = activePlayer?.actionFor(event.key === 'B' ? 'b' : event.key);
  if (!action) return;
  event.preventDefault();
  action();
}

function toggleTheme() {
  const root = document.documentElement;
  root.dataset.theme = getComputedStyle(root).colorScheme === 'dark' ? 'light' : 'dark';
}

addEventListener('keydown', onKey);
addEventListener('resize', fitTrees);
addEventListener('hashchange', () => moveTo(readPosition(pageData)));
byId('theme').addEventListener('click', toggleTheme);
moveTo(readPosition(pageData));
