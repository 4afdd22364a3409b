import { button, card, html, ruleNote } from './dom.js';
import { outputOf } from './model.js';
import { toFragment } from './position.js';
import { describeScore, recordAnswer, resetScore } from './score.js';

/**
 * Each line as often as any order prints it, sorted so that their places give nothing away.
 * @param {string[][]} outputs
 */
function tilesFor(outputs) {
  /** @type {string[]} */
  const tiles = [];
  for (const output of outputs) {
    const spare = [...tiles];
    for (const line of output) {
      if (spare.includes(line)) spare.splice(spare.indexOf(line), 1);
      else tiles.push(line);
    }
  }
  return tiles.sort();
}

/**
 * The order that agrees with a guess for longest.
 * @param {string[][]} outputs
 * @param {string[]} guess
 */
function closestOrder(outputs, guess) {
  const matches = outputs.map((output, run) => {
    let agreed = 0;
    while (agreed < guess.length && guess[agreed] === output[agreed]) agreed++;
    return { run, agreed, right: agreed === guess.length && agreed === output.length };
  });
  return matches.find((match) => match.right) ?? matches.reduce((a, b) => (b.agreed > a.agreed ? b : a));
}

/** The learner puts the lines in order, and the guess is looked up among the orders that the page holds. */
export class QuizView {
  #page;
  #position;
  #host;
  #outputs;
  #tiles;
  /** @type {number[]} Indexes of tiles. */
  #guess = [];
  #bank = html('div', { class: 'bank', role: 'group', 'aria-label': 'Lines to place' });
  #answer = html('ol', { class: 'answer', 'aria-label': 'Your order' });
  #feedback = html('div', { class: 'feedback', 'aria-live': 'polite' });
  #score = html('span', { class: 'score' }, describeScore());
  #check = button({ class: 'primary' }, () => this.#grade(), 'Check');

  /**
   * @param {import('./model.js').Page} page
   * @param {import('./position.js').Position} position
   * @param {string} prompt
   */
  constructor(page, position, prompt) {
    this.#page = page;
    this.#position = position;
    this.#host = page.hosts[position.hosts[0]];
    this.#outputs = this.#host.runs.map((run) => outputOf(page, run));
    this.#tiles = tilesFor(this.#outputs);
    const forget = () => {
      resetScore();
      this.#score.textContent = describeScore();
    };
    const actions = [this.#check, button({}, () => this.#place([]), 'Start over')];
    const body = html(
      'div',
      { class: 'scroll' },
      html('p', { class: 'summary' }, 'Pick the lines in the order that they are printed. Any legal order is right.'),
      this.#bank,
      this.#answer,
      html('div', { class: 'actions' }, ...actions, this.#score, button({ class: 'quiet' }, forget, 'Reset score')),
      this.#feedback,
    );
    this.element = card('quiz', prompt, body);
    this.#place([]);
  }

  /** @param {number[]} guess */
  #place(guess) {
    const hadFocus = this.element.contains(document.activeElement);
    this.#guess = guess;
    /** @type {(tile: number, next: number[]) => HTMLElement} */
    const tileButton = (tile, next) => button({ class: 'tile' }, () => this.#place(next), this.#tiles[tile]);
    const spare = [...this.#tiles.keys()].filter((tile) => !guess.includes(tile));
    const without = (/** @type {number} */ tile) => guess.filter((other) => other !== tile);
    this.#bank.replaceChildren(...spare.map((tile) => tileButton(tile, [...guess, tile])));
    this.#answer.replaceChildren(...guess.map((tile) => html('li', {}, tileButton(tile, without(tile)))));
    this.#feedback.replaceChildren();
    this.#check.disabled = guess.length === 0;
    if (hadFocus) (this.#bank.querySelector('button') ?? this.#check).focus({ preventScroll: true });
  }

  #grade() {
    const guess = this.#guess.map((tile) => this.#tiles[tile]);
    const { run, agreed, right } = closestOrder(this.#outputs, guess);
    const decided = right || this.#host.complete;
    if (decided) recordAnswer(`${this.#page.id} ${this.#host.name}`, right);
    [...this.#answer.children].forEach((row, index) => {
      if (index <= agreed) row.className = index < agreed ? 'right' : 'wrong';
    });
    const { runs } = this.#position;
    const link = toFragment(this.#page, {
      view: 'steps',
      hosts: this.#position.hosts.slice(0, 1),
      runs: runs.map((other, host) => (host === this.#position.hosts[0] ? run : other)),
      step: right ? 0 : (this.#host.runs[run].lines[agreed]?.[1] ?? 0),
    });
    const parts = right ? this.#praise() : this.#mistake(run, agreed, guess[agreed]);
    const watch = html('a', { href: link }, right ? 'Step through this order' : 'See that step');
    this.#feedback.replaceChildren(html('div', { class: right ? 'right' : 'wrong' }, ...parts, watch));
    this.#score.textContent = describeScore();
    this.#feedback.scrollIntoView({ block: 'nearest' });
  }

  #praise() {
    const lesson = this.#page.description ? html('p', {}, this.#page.description) : null;
    return [html('p', { class: 'sentence' }, `Right. ${this.#host.summary}`), lesson];
  }

  /**
   * @param {number} index The closest order.
   * @param {number} agreed
   * @param {string | undefined} claimed
   */
  #mistake(index, agreed, claimed) {
    const { lines } = this.#host.runs[index];
    const verdict = this.#host.complete ? `The first mistake is at line ${agreed + 1}.` : 'No known order matches.';
    const heading = html('p', { class: 'sentence' }, verdict);
    if (agreed === lines.length) return [heading, html('p', {}, 'Nothing more is printed after the lines before it.')];
    const [next, , job, printer, rule] = lines[agreed];
    const { texts } = this.#page;
    const later = lines.slice(agreed).find(([text]) => texts[text] === claimed);
    const why = later?.[2] === job ? html('p', {}, this.#page.sameCallback) : ruleNote(this.#page.rules[rule]);
    return [heading, html('p', {}, `“${texts[next]}” comes there, from ${texts[printer]}.`), why];
  }
}
