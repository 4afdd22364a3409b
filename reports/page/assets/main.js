// Ties the views, which know only their data, to the document, the URL, the keyboard and the learner's progress.

import { html, reveal } from './dom.js';
import { hostSwitch, viewSwitch } from './header.js';
import { ListingView } from './listing.js';
import { ordersView } from './orders.js';
import { PlayerView } from './player.js';
import { parsePosition, toFragment } from './position.js';
import { ProgressStore, describeScore } from './progress.js';
import { QuizView } from './quiz.js';

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {import('./model.js').Page} */
let pageData;
let puzzleTitle = '';

const navigation = document.querySelector('nav');
const store = new ProgressStore(navigation ? 'page' : 'alone', () => activeQuiz?.resume(earlierGuess()));

/** @type {import('./position.js').Position} */
let here;
/** The hosts that the reader asked for, which the next puzzle may have even if this one lacks them. */
let wantedHosts = new URLSearchParams(location.hash.slice(1)).get('host') ?? '';
let pendingSave = 0;
/** @type {PlayerView | null} */
let activePlayer = null;
/** @type {QuizView | null} */
let activeQuiz = null;

function saveNow() {
  clearTimeout(pendingSave);
  history.replaceState(null, '', toFragment(pageData, here));
}

/**
 * Browsers refuse history updates that come many times a second, as they would while scrubbing.
 * @param {number} step
 */
function saveStep(step) {
  const { hash } = location;
  here = { ...here, step };
  clearTimeout(pendingSave);
  // A link followed in the meantime wins.
  pendingSave = window.setTimeout(() => location.hash === hash && saveNow(), 120);
}

/**
 * A move from which Back returns.
 * @param {import('./position.js').Position} position
 */
function moveTo(position) {
  saveNow();
  if (String(position.hosts) !== String(here.hosts)) {
    wantedHosts = position.hosts.map((host) => pageData.hosts[host].name).join(',');
  }
  const fragment = toFragment(pageData, position);
  if (fragment !== location.hash) history.pushState(null, '', fragment);
  show(position);
}

/** @param {import('./position.js').Position} position */
function takeBranch(position) {
  moveTo(position);
  /** @type {HTMLElement} */ (document.querySelector('.control.forward')).focus({ preventScroll: true });
}

/**
 * @param {string} id
 * @param {typeof hostSwitch} controlsFor
 */
function showSwitch(id, controlsFor) {
  const group = byId(id);
  const focused = [...group.children].indexOf(/** @type {Element} */ (document.activeElement));
  const controls = controlsFor(pageData, here, moveTo);
  group.replaceChildren(...controls);
  if (focused >= 0) controls[Math.min(focused, controls.length - 1)]?.focus();
}

/** The arrows keep the view and the hosts. */
function showArrows() {
  for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll('nav [data-page]'))) {
    const file = here.view === 'quiz' ? link.dataset.quiz : link.dataset.page;
    link.hidden = !file;
    link.href = `${file}#view=${here.view}${wantedHosts ? `&host=${wantedHosts}` : ''}`;
  }
}

function earlierGuess() {
  const last = store.progress.answers[pageData.id]?.last;
  return last?.host === pageData.hosts[here.hosts[0]].name ? last.guess : [];
}

/** @returns {import('./quiz.js').Course} */
function courseOfQuiz() {
  const host = pageData.hosts[here.hosts[0]].name;
  const next = /** @type {HTMLAnchorElement | null} */ (document.querySelector('nav [rel=next]:not([hidden])'));
  const index = /** @type {HTMLAnchorElement | null} */ (document.querySelector('nav [rel=index]'));
  const ids = navigation?.dataset.course?.match(/\w+/g) ?? [];
  return {
    earlier: earlierGuess(),
    next: next ? { href: next.href, label: 'Next' } : index && { href: index.href, label: 'Back to the course' },
    score: () => describeScore(store.progress, ids),
    record: (right, guess) => store.record(pageData.id, { right, host, guess }),
    reset: () => store.reset() && show(here),
  };
}

function viewHere() {
  const { question } = pageData.hosts[here.hosts[0]];
  activePlayer =
    here.view === 'steps' ? new PlayerView(pageData, here, { onStep: saveStep, onMove: takeBranch }) : null;
  activeQuiz = here.view === 'quiz' && question ? new QuizView(pageData, here, question, courseOfQuiz()) : null;
  if (activePlayer) return activePlayer.element;
  if (activeQuiz && question) {
    return html('div', { class: 'stage' }, new ListingView(question.listing).element, activeQuiz.element);
  }
  return ordersView(pageData, here, (position) => {
    here = position;
    saveNow();
  });
}

/** @param {import('./position.js').Position} position */
function show(position) {
  clearTimeout(pendingSave);
  activePlayer?.stop();
  const lacksQuiz = position.view === 'quiz' && !pageData.hosts[position.hosts[0]].question;
  here = lacksQuiz ? { ...position, view: 'steps' } : position;
  document.body.dataset.view = here.view;
  // A title often gives the answer away.
  document.title = byId('title').textContent = here.view === 'quiz' ? 'Quiz' : puzzleTitle;
  showSwitch('hosts', hostSwitch);
  showSwitch('views', viewSwitch);
  showArrows();
  byId('view').replaceChildren(viewHere());
  activePlayer?.start();
  for (const picture of document.querySelectorAll('.orders .scroll')) {
    reveal(picture, picture.querySelector('[aria-current=true]'));
  }
}

/**
 * Shows a program at the position in the URL.
 * @param {import('./model.js').Page} page
 * @param {string} title
 */
export function showPage(page, title) {
  pageData = page;
  puzzleTitle = title;
  show(parsePosition(page, location.hash));
}

/** Whether the focus was last moved by the keyboard, whose users press a button with Space. */
let isTabbing = false;

/** @param {KeyboardEvent} event */
function onKey(event) {
  isTabbing ||= event.key === 'Tab';
  const { target } = event;
  if (event.altKey || event.ctrlKey || event.metaKey || target instanceof HTMLSelectElement) return;
  if (event.key === ' ' && target instanceof HTMLButtonElement && isTabbing) return;
  // On a layout with other letters, B is known by its place.
  const isB = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() === 'b' : event.code === 'KeyB';
  const action = activePlayer?.actionFor(isB ? 'b' : event.key);
  if (!action) return;
  event.preventDefault();
  if (event.key === ' ' && target instanceof HTMLButtonElement) target.blur();
  action();
}

addEventListener('keydown', onKey);
addEventListener('pointerdown', () => (isTabbing = false));
navigation?.addEventListener('click', saveNow);
byId('theme').addEventListener('click', () => {
  store.setTheme(getComputedStyle(document.documentElement).colorScheme === 'dark' ? 'light' : 'dark');
});
