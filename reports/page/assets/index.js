// A site's index and its lessons: the score, a mark on each puzzle, and the way on.

import { button, html } from './dom.js';
import { ProgressStore, describeScore } from './progress.js';

const entries = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll('[data-puzzle]'))];
const bar = document.querySelector('.progress');
const store = new ProgressStore(document.querySelector('a[rel=index]') ? 'page' : 'index', showProgress);

/** @param {HTMLElement} entry */
function answerTo(entry) {
  return store.progress.answers[entry.dataset.puzzle ?? ''];
}

/** @param {HTMLElement} entry */
function showMark(entry) {
  const answer = answerTo(entry);
  const marks = { open: '', right: '✓ right', solved: '✓ solved later', wrong: '✗ try again' };
  const late = answer?.last.right ? 'solved' : 'wrong';
  const state = answer ? (answer.first.right ? 'right' : late) : 'open';
  entry.dataset.state = state;
  entry.querySelector('.mark')?.replaceChildren(marks[state]);
}

/** The first open puzzle after the one answered last, or else before it. */
function nextEntry() {
  const times = entries.map((entry) => answerTo(entry)?.last.at ?? 0);
  const latest = times.indexOf(Math.max(...times));
  return [...entries.slice(latest), ...entries].find((entry) => !answerTo(entry));
}

function showProgress() {
  entries.forEach(showMark);
  const course = [...new Set(entries.map((entry) => entry.dataset.puzzle ?? ''))];
  const done = course.filter((id) => id in store.progress.answers).length;
  const href = nextEntry()?.querySelector('.ask')?.getAttribute('href');
  const way = href
    ? html('a', { class: 'go', href }, done === 0 ? 'Start the quiz' : 'Go on')
    : html('b', {}, 'All done.');
  const score = `${done} of ${course.length} answered. ${describeScore(store.progress, course)}.`;
  const reset = button({ class: 'quiet' }, () => store.reset() && showProgress(), 'Reset score');
  bar?.replaceChildren(way, ...(done === 0 ? [] : [html('span', { class: 'score' }, score), reset]));
}

showProgress();
