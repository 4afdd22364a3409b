// The two dialogs: one opens a puzzle, and the other shares the work.

import { button, html } from '../../reports/page/assets/dom.js';

/** @typedef {(program: import('./protocol.js').Program, view: 'steps' | 'quiz') => void} Open */

/**
 * Shows a dialog, which is gone once it is closed.
 * @param {string} title
 * @param {import('../../reports/page/assets/dom.js').Child[]} children
 */
function showDialog(title, ...children) {
  const heading = html('div', { class: 'tools' }, html('h2', {}, title), button({}, () => dialog.close(), 'Close'));
  const dialog = html('dialog', { 'aria-label': title }, heading, ...children);
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * @param {import('./simulator.js').Simulator} simulator
 * @param {import('./protocol.js').Choices} choices
 * @param {Open} open
 */
function generator(simulator, { topics, levels }, open) {
  const topic = html('select', {}, html('option', { value: '' }, 'any'), ...topics.map((name) => new Option(name)));
  const level = html('select', {}, ...Array.from({ length: levels }, (_, index) => new Option(String(index + 1))));
  level.value = '2';
  const races = html('input', { type: 'checkbox' });
  const problem = html('p', { class: 'ending', role: 'alert' });
  const generate = async () => {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const recipe = { seed, topic: topic.value, level: Number(level.value), races: races.checked };
    try {
      const [{ source, hosts }] = (await simulator.ask('generate', recipe)).puzzles;
      open({ text: source, kind: '', hosts }, 'quiz');
    } catch (error) {
      problem.textContent = /** @type {Error} */ (error).message;
    }
  };
  const fields = [
    html('label', {}, 'Topic ', topic),
    html('label', {}, 'Level ', level),
    html('label', {}, races, ' With a race'),
    button({ class: 'primary' }, generate, 'Generate'),
  ];
  return html('section', {}, html('h3', {}, 'A new puzzle'), html('div', { class: 'tools' }, ...fields), problem);
}

/**
 * @param {import('./protocol.js').Puzzle} puzzle
 * @param {Open} open
 */
function puzzleRow({ title, topic, hosts, source, file }, open) {
  const program = { text: source, kind: file.endsWith('.mjs') ? 'mjs' : '', hosts: [] };
  return html(
    'li',
    {},
    button({ class: 'name' }, () => open(program, 'steps'), title),
    html('small', {}, [topic, ...hosts].join(' · ')),
    button({ 'aria-label': `Quiz: ${title}` }, () => open(program, 'quiz'), 'Quiz'),
  );
}

/**
 * @param {import('./simulator.js').Simulator} simulator
 * @param {Open} onOpen
 */
export async function showPuzzles(simulator, onOpen) {
  const [choices, { puzzles }] = await Promise.all([simulator.ask('choices', {}), simulator.ask('course', {})]);
  /** @type {Open} */
  const open = (program, view) => {
    dialog.close();
    onOpen(program, view);
  };
  const levels = [...Map.groupBy(puzzles, ({ level }) => level)].map(([level, members]) =>
    html('section', {}, html('h3', {}, level), html('ol', {}, ...members.map((puzzle) => puzzleRow(puzzle, open)))),
  );
  const dialog = showDialog('Puzzles', generator(simulator, choices, open), ...levels);
}

/**
 * @param {string} label
 * @param {string} text
 */
function copyable(label, text) {
  const field = html('input', { readonly: '', value: text, 'aria-label': label });
  const outcome = html('small', { role: 'status' });
  const copy = async () => {
    field.select();
    try {
      await navigator.clipboard.writeText(text);
      outcome.textContent = 'Copied';
    } catch {
      outcome.textContent = 'Selected; copy it yourself'; // Only a secure page has a clipboard.
    }
  };
  const row = html('div', { class: 'tools' }, field, button({ 'aria-label': `Copy: ${label}` }, copy, 'Copy'), outcome);
  return html('section', {}, html('h3', {}, label), row);
}

/** @param {string} fragment */
export function showSharing(fragment) {
  const address = (/** @type {string} */ query) => `${location.origin}${location.pathname}${query}${fragment}`;
  const frame = html('iframe', {
    src: address('?embed'),
    title: 'The order of callbacks, step by step',
    loading: 'lazy',
    style: 'width: 100%; height: 40rem; border: 0',
  });
  showDialog(
    'Share',
    copyable('Link', address('')),
    copyable('HTML for a blog', frame.outerHTML),
    html('p', { class: 'aside' }, 'Both hold the program, the host, the order and the step. No server stores them.'),
  );
}
