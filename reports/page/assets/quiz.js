import { button, card, html, ruleNote } from './dom.js';
import { toFragment } from './position.js';
import { describeScore, recordAnswer, resetScore } from './score.js';

/**
 * The order that agrees with a guess for longest, and the first of those.
 * @param {number[][]} orders
 * @param {number[]} guess
 */
function closestOrder(orders, guess) {
  const matches = orders.map((order, index) => {
    let agreed = 0;
    while (agreed < guess.length && guess[agreed] === order[agreed]) agreed++;
    return { index, agreed, right: agreed === guess.length && agreed === order.length };
  });
  return matches.find((match) => match.right) ?? matches.reduce((a, b) => (b.agreed > a.agreed ? b : a));
}

/** The learner puts the lines in order, and the guess is looked up among the orders that the page holds. */
export class QuizView {
  #page;
  #position;
  #host;
  #question;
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
   * @param {import('./model.js').Question} question
   */
  constructor(page, position, question) {
    this.#page = page;
    this.#position = position;
    this.#host = page.hosts[position.hosts[0]];
    this.#question = question;
    const forget = () => {
      resetScore();
      this.#score.textContent = describeScore();
    };
    const actions = [this.#check, button({}, () => this.#place([]), 'Start over')];
    const body = html(
      'div',
      { class: 'scroll' },
      html('p', { class: 'summary' }, 'Pick the lines that are printed, in order. Any legal order is right.'),
      this.#bank,
      this.#answer,
      html('div', { class: 'actions' }, ...actions, this.#score, button({ class: 'quiet' }, forget, 'Reset score')),
      this.#feedback,
    );
    this.element = card('quiz', question.prompt, body);
    this.#place([]);
  }

  /** @param {number[]} guess */
  #place(guess) {
    const hadFocus = this.element.contains(document.activeElement);
    this.#guess = guess;
    const labels = this.#question.tiles.map((text) => this.#page.texts[text]);
    /** @type {(tile: number, next: number[]) => HTMLElement} */
    const tileButton = (tile, next) => button({ class: 'tile' }, () => this.#place(next), labels[tile]);
    const spare = [...labels.keys()].filter((tile) => !guess.includes(tile));
    const without = (/** @type {number} */ tile) => guess.filter((other) => other !== tile);
    this.#bank.replaceChildren(...spare.map((tile) => tileButton(tile, [...guess, tile])));
    this.#answer.replaceChildren(...guess.map((tile) => html('li', {}, tileButton(tile, without(tile)))));
    this.#feedback.replaceChildren();
    this.#check.disabled = guess.length === 0;
    if (hadFocus) (this.#bank.querySelector('button') ?? this.#check).focus({ preventScroll: true });
  }

  #grade() {
    const { tiles, orders, complete } = this.#question;
    const guess = this.#guess.map((tile) => tiles[tile]);
    const { index, agreed, right } = closestOrder(orders, guess);
    if (right || complete) recordAnswer(`${this.#page.id} ${this.#host.name}`, right);
    [...this.#answer.children].forEach((row, place) => {
      if (place <= agreed) row.className = place < agreed ? 'right' : 'wrong';
    });
    // Where orders are many, the page has the steps of only some.
    const outputs = this.#host.runs.map(({ lines }) => lines.map(([text]) => text));
    const shown = closestOrder(outputs, right ? guess : guess.slice(0, agreed));
    const run = shown.agreed === agreed ? this.#host.runs[shown.index] : undefined;
    const line = run?.lines[agreed];
    const parts = right ? this.#praise() : this.#mistake(agreed, line?.[0] ?? orders[index][agreed]);
    if (run && line && !right) parts.push(...this.#reason(run, agreed, guess[agreed]));
    if (run) parts.push(this.#link(shown.index, right ? undefined : (line?.[1] ?? run.steps.length)));
    this.#feedback.replaceChildren(html('div', { class: right ? 'right' : 'wrong' }, ...parts));
    this.#score.textContent = describeScore();
    this.#feedback.scrollIntoView({ block: 'nearest' });
  }

  /** @returns {import('./dom.js').Child[]} */
  #praise() {
    const lesson = this.#page.description ? html('p', {}, this.#page.description) : null;
    return [html('p', { class: 'sentence' }, `Right. ${this.#host.summary}`), lesson];
  }

  /**
   * @param {number} agreed
   * @param {number | undefined} next A line that can come there.
   */
  #mistake(agreed, next) {
    const verdict = this.#question.complete
      ? `The first mistake is in place ${agreed + 1}.`
      : 'No order that was found matches, and the search is unfinished, so this is not scored.';
    const instead = next === undefined ? 'Nothing more is printed.' : `“${this.#page.texts[next]}” can come there.`;
    return [html('p', { class: 'sentence' }, verdict), html('p', {}, instead)];
  }

  /**
   * @param {import('./model.js').Run} run
   * @param {number} agreed
   * @param {number | undefined} claimed
   */
  #reason({ lines }, agreed, claimed) {
    const [, , job, printer, rule] = lines[agreed];
    const later = lines.slice(agreed).find(([text]) => text === claimed);
    if (later?.[2] === job) return [html('p', {}, this.#page.sameCallback)];
    const { texts, rules } = this.#page;
    const rival = later ? `, before ${texts[later[3]]}` : '';
    return [html('p', {}, `It is printed by ${texts[printer]}${rival}.`), ruleNote(rules[rule])];
  }

  /**
   * @param {number} run
   * @param {number | undefined} step
   */
  #link(run, step) {
    const [host] = this.#position.hosts;
    const runs = this.#position.runs.map((other, index) => (index === host ? run : other));
    const href = toFragment(this.#page, { view: 'steps', hosts: [host], runs, step: step ?? 0 });
    return html('a', { href }, step === undefined ? 'Step through this order' : 'See that step');
  }
}
