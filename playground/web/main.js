// Ties the editor, the address bar and the step-through page's views to the simulator.

import { button, html } from '../../reports/page/assets/dom.js';
import { byId, showPage } from '../../reports/page/assets/main.js';
import { orderLists, verdictList } from './answer.js';
import { showPuzzles, showSharing } from './dialogs.js';
import { draftInPlaceOf, saveDraft } from './draft.js';
import { Fields } from './fields.js';
import { linkOf, mostProgramBytes, splitFragment, tooLarge, workOf } from './link.js';
import { Preview } from './preview.js';
import { Refusal } from './protocol.js';
import { Simulator } from './simulator.js';

/** How long the keys must rest before the program runs. */
const pauseMs = 80;
/** Half-typed code is seldom valid, so a refusal waits for a longer rest. So does a slow margin. */
const longPauseMs = 500;
const clickGapMs = 100;

const firstWork = {
  text: `setTimeout(() => console.log('timeout'), 0);
setImmediate(() => console.log('immediate'));
Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => console.log('tick'));
console.log('script');
`,
  kind: '',
  hosts: [],
  guess: '',
};

const { classList: modes, dataset: state } = document.body;
const isEmbedded = new URLSearchParams(location.search).has('embed');
const untitled = byId('title').textContent ?? '';

const simulator = new Simulator((major) => (byId('status').textContent = `Loading Node ${major}'s library…`));
const fields = new Fields(onEdit);
const preview = new Preview(byId('preview'), addClick);

/** @type {{orders: import('./protocol.js').Orders, program: string} | null} What the views show, and what it is of. */
let shown = null;
/** The half of the fragment that holds the work. */
let link = '';
let lastClickMs = 0;
let latest = new AbortController();

/** @param {number} ms */
const rest = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Drops all that is under way for earlier work. */
function supersede() {
  latest.abort();
  latest = new AbortController();
  state.state = 'busy';
  return latest.signal;
}

/** @param {unknown} error */
function showRefusal(error) {
  const { message, site } = error instanceof Refusal ? error : new Refusal(String(error));
  const place = site && !isEmbedded ? button({}, () => fields.editor.goTo(site), `Line ${site.line}`) : null;
  byId('refusal').replaceChildren(html('p', {}, place, message));
  fields.editor.markFaults([{ message, site }], 'error');
  settle('refused');
}

/** @param {'answered' | 'refused'} outcome */
function settle(outcome) {
  state.state = outcome;
  byId('status').textContent = '';
  if (outcome === 'answered') byId('refusal').replaceChildren();
  // What is left in view is of an earlier text.
  for (const id of ['orders', 'verdicts', 'hosts', 'views', 'view']) byId(id).inert = outcome === 'refused';
}

function showViews() {
  if (!shown) return;
  const { page, title } = shown.orders;
  page.link = link;
  showPage(page, title.startsWith('program.') ? untitled : title);
}

/**
 * @param {import('./link.js').Work} work
 * @param {AbortSignal} signal
 */
async function updateLink(work, signal) {
  const made = await linkOf(work);
  signal.throwIfAborted();
  link = made;
  if (shown) shown.orders.page.link = link;
  const fragment = splitFragment(location.hash).position + link;
  if (fragment !== location.hash) history.replaceState(null, '', fragment);
}

/**
 * @param {import('./link.js').Work} work
 * @param {AbortSignal} signal
 */
async function answer({ guess, ...program }, signal) {
  if (new Blob([program.text]).size > mostProgramBytes) throw new Refusal(tooLarge);
  await updateLink({ ...program, guess }, signal);
  const { kind } = await simulator.ask('kind', program, signal);
  byId('status').textContent = 'Searching…';
  fields.editor.setKind(kind);
  byId('preview').hidden = kind !== 'html';
  if (kind === 'html' && !isEmbedded) preview.show(program.text);

  const key = JSON.stringify(program);
  const orders = shown?.program === key ? shown.orders : await simulator.ask('orders', program, signal);
  shown = { orders, program: key };
  lastClickMs = orders.lastClickMs;
  fields.editor.markFaults(orders.faults, 'warning');
  byId('verdicts').replaceChildren();
  showViews();
  byId('orders').replaceChildren(...orderLists(orders));
  if (guess.trim() !== '' && !isEmbedded) await judge({ ...program, guess }, orders.page, signal);
  settle('answered');
  if (orders.hasOpenMargin) await settleMargins(program, orders, signal);
}

/**
 * A margin can take far longer to find than the orders do, so these are shown with a lower bound for it at first.
 * @param {import('./protocol.js').Requests['margins'][0]} program
 * @param {import('./protocol.js').Orders} orders
 * @param {AbortSignal} signal
 */
async function settleMargins(program, orders, signal) {
  await rest(longPauseMs);
  const settled = await simulator.ask('margins', program, signal).catch(() => null);
  if (!settled) return; // The bound still holds.
  orders.hasOpenMargin = false;
  orders.page.hosts.forEach((host, index) => (host.summary = settled.page.hosts[index].summary));
  byId('orders').replaceChildren(...orderLists(orders));
  if (state.view === 'orders') showViews();
}

/**
 * @param {import('./link.js').Work} work
 * @param {import('./protocol.js').Page} page
 * @param {AbortSignal} signal
 */
async function judge(work, page, signal) {
  try {
    const hosts = page.hosts.map(({ name }) => name);
    const { verdicts } = await simulator.ask('verdicts', { ...work, hosts }, signal);
    byId('verdicts').replaceChildren(...verdictList(verdicts));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    byId('verdicts').replaceChildren(html('p', { class: 'ending' }, error.message));
  }
}

/** @param {boolean} isTyping */
async function refresh(isTyping) {
  const signal = supersede();
  const patience = rest(isTyping ? longPauseMs : 0);
  if (isTyping) await rest(pauseMs);
  if (signal.aborted) return;
  try {
    await answer(fields.work, signal);
  } catch (error) {
    await patience;
    if (!signal.aborted) showRefusal(error);
  }
}

/** @param {'typed' | 'kind' | 'hosts'} what */
function onEdit(what) {
  saveDraft(fields.work, link);
  if (what === 'hosts') {
    const view = state.view ?? 'steps';
    history.replaceState(null, '', `#view=${view}&host=${fields.work.hosts.join(',')}${link}`);
  }
  refresh(what === 'typed');
}

/** @param {string} selector */
function addClick(selector) {
  lastClickMs += clickGapMs;
  fields.editor.append(`<!-- input: click ${selector} at ${lastClickMs}ms -->`);
}

/** @param {import('./link.js').Work} work */
function open(work) {
  // Comments often give the answer away.
  modes.toggle('concealed', new URLSearchParams(location.hash.slice(1)).get('view') === 'quiz');
  fields.work = work;
  return refresh(false);
}

/** @param {import('./link.js').Work | null} draft It wins over the link. */
async function followAddress(draft) {
  const wanted = splitFragment(location.hash).link;
  if (!draft && shown && (wanted === link || wanted === '')) {
    if (state.state !== 'refused') showViews();
    return;
  }
  const signal = supersede();
  try {
    const work = draft ?? (wanted ? await workOf(wanted) : firstWork);
    if (!signal.aborted) await open(work);
  } catch (error) {
    link = '';
    showRefusal(error);
  }
}

async function saveFile() {
  const { html: page } = await simulator.ask('file', fields.work);
  const href = URL.createObjectURL(new Blob([page], { type: 'text/html' }));
  html('a', { href, download: 'tickwise.html' }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {Record<string, () => unknown>} */
const actions = {
  puzzles: () =>
    showPuzzles(simulator, (program, view) => {
      history.pushState(null, '', `#view=${view}`);
      open({ ...program, guess: '' });
    }),
  share: async () => showSharing(splitFragment(location.hash).position + (await linkOf(fields.work))),
  save: saveFile,
  reveal: () => {
    modes.remove('concealed');
    fields.editor.goTo(null);
  },
  leave: () => window.open(location.pathname + location.hash, '_blank', 'noopener'),
};
for (const [id, action] of Object.entries(actions)) {
  byId(id).addEventListener('click', () => Promise.resolve().then(action).catch(showRefusal));
}

// The views take arrows, Space and B from the whole window, but must leave them to a field or a dialog.
document.addEventListener('keydown', (event) => {
  if (event.key !== 'Tab' && /** @type {Element} */ (event.target).closest?.('#desk, dialog')) event.stopPropagation();
});
byId('view').addEventListener('running', (event) => {
  fields.editor.markRunning(/** @type {CustomEvent} */ (event).detail);
});
addEventListener('hashchange', () => followAddress(null));

modes.toggle('embedded', isEmbedded);
simulator.ask('choices', {}).then(({ hosts }) => fields.offer(hosts), showRefusal);
followAddress(isEmbedded ? null : draftInPlaceOf(splitFragment(location.hash).link));
