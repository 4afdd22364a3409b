import { button, card, html, ruleNote } from './dom.js';
import { mistakeAt, outputOf } from './model.js';
import { toFragment, withRun } from './position.js';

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

/**
 * What a quiz gets from the course around it.
 * @typedef {object} Course
 * @property {string[]} earlier The guess that was checked last time, if any.
 * @property {{href: string, label: string} | null} next
 * @property {() => string} score
 * @property {(right: boolean, guess: string[]) => void} record
 * @property {() => void} reset
 */

/** The learner puts the lines in order, and the guess is looked up among the orders that the page holds. */
export class QuizView {
  #page;
  #position;
  #host;
  #question;
  #course;
  #tiles;
  /** @type {number[]} Indexes of tiles. */
  #guess = [];
  #answer = html('ol', { class: 'answer', 'aria-label': 'Your order' });
  #feedback = html('div', { class: 'feedback', 'aria-live': 'polite' });
  #score = html('span', { class: 'score' });
  #check = button({ class: 'primary' }, () => this.#submit(), 'Check');

  /**
   * @param {import('./model.js').Page} page
   * @param {import('./position.js').Position} position
   * @param {import('./model.js').Question} question
   * @param {Course} course
   */
  constructor(page, position, question, course) {
    this.#page = page;
    this.#position = position;
    this.#host = page.hosts[position.hosts[0]];
    this.#question = question;
    this.#course = course;
    // A tile that is placed leaves a gap, so that no other slides under the learner's finger.
    this.#tiles = question.tiles.map((text, tile) => {
      const pick = () => this.#guess.includes(tile) || this.#place([...this.#guess, tile]);
      return button({ class: 'tile' }, pick, page.texts[text]);
    });
    const actions = [this.#check, button({}, () => this.#place([]), 'Start over')];
    const body = html(
      'div',
      { class: 'scroll' },
      html('p', { class: 'summary' }, 'Pick the lines that are printed, in order. Any legal order is right.'),
      html('div', { class: 'bank', role: 'group', 'aria-label': 'Lines to place' }, ...this.#tiles),
      this.#answer,
      html(
        'div',
        { class: 'actions' },
        ...actions,
        this.#score,
        button({ class: 'quiet' }, course.reset, 'Reset score'),
      ),
      this.#feedback,
    );
    this.element = card('quiz', question.prompt, body);
    this.#place([]);
    this.resume(course.earlier);
  }

  /**
   * Shows the score, and an earlier guess with its verdict unless the learner has begun a new one.
   * @param {string[]} lines
   */
  resume(lines) {
    this.#score.textContent = this.#course.score();
    if (this.#guess.length > 0 || lines.length === 0) return;
    /** @type {number[]} */
    const guess = [];
    for (const line of lines) {
      guess.push(this.#tiles.findIndex((tile, index) => tile.textContent === line && !guess.includes(index)));
    }
    if (guess.includes(-1)) return;
    this.#place(guess);
    this.#grade();
  }

  /** @param {number[]} guess */
  #place(guess) {
    const losesFocus = this.#answer.contains(document.activeElement);
    this.#guess = guess;
    this.#tiles.forEach((tile, index) => tile.setAttribute('aria-disabled', String(guess.includes(index))));
    const placed = guess.map((tile) => {
      const takeBack = () => this.#place(guess.filter((other) => other !== tile));
      return html('li', {}, button({ class: 'tile' }, takeBack, this.#tiles[tile].textContent));
    });
    this.#answer.replaceChildren(...placed);
    this.#feedback.replaceChildren();
    this.#check.disabled = guess.length === 0;
    if (losesFocus) this.#tiles.find((_, index) => !guess.includes(index))?.focus({ preventScroll: true });
  }

  #submit() {
    const right = this.#grade();
    const lines = this.#guess.map((tile) => this.#tiles[tile].textContent ?? '');
    if (right || this.#question.complete) this.#course.record(right, lines);
    this.#score.textContent = this.#course.score();
    this.#feedback.scrollIntoView({ block: 'nearest' });
  }

  /** Shows the verdict, and says whether the guess is right. */
  #grade() {
    const guess = this.#guess.map((tile) => this.#question.tiles[tile]);
    const { index, agreed, right } = closestOrder(this.#question.orders, guess);
    const unfinished = !right && agreed === guess.length;
    [...this.#answer.children].forEach((row, place) => {
      if (place <= agreed) row.className = place < agreed ? 'right' : 'wrong';
    });
    const next = this.#question.orders[index][agreed];
    const verdict = right ? `Right. ${this.#host.summary}` : this.#verdict(agreed, unfinished, next);
    const mistake = right ? undefined : mistakeAt(this.#page, this.#host, guess, agreed);
    const { description } = this.#page;
    const parts = [
      html('p', { class: 'sentence' }, verdict),
      mistake ? html('p', {}, mistake.text) : null,
      ruleNote(mistake?.rule),
      description && !unfinished ? html('p', { class: 'moral' }, description) : null,
      html('p', { class: 'ways' }, this.#nextLink(), this.#stepLink(guess.slice(0, agreed), right)),
    ];
    this.#feedback.replaceChildren(html('div', { class: right ? 'right' : 'wrong' }, ...parts));
    return right;
  }

  /**
   * @param {number} agreed
   * @param {boolean} unfinished
   * @param {number | undefined} next A line that can come there.
   */
  #verdict(agreed, unfinished, next) {
    if (!this.#question.complete) {
      return 'No order that was found matches, and the search is unfinished, so this is not scored.';
    }
    if (unfinished) return 'Right so far, but more lines are printed.';
    const instead = next === undefined ? 'Nothing more is printed.' : `“${this.#page.texts[next]}” can come there.`;
    return `The first mistake is in place ${agreed + 1}. ${instead}`;
  }

  #nextLink() {
    const { next } = this.#course;
    return next && html('a', { class: 'go', href: next.href }, next.label);
  }

  /**
   * Where orders are many, the page has the steps of only some.
   * @param {number[]} beginning
   * @param {boolean} isWhole
   */
  #stepLink(beginning, isWhole) {
    const { index, agreed } = closestOrder(this.#host.runs.map(outputOf), beginning);
    if (agreed < beginning.length) return null;
    const { lines, steps } = this.#host.runs[index];
    const [host] = this.#position.hosts;
    const step = isWhole ? 0 : (lines[agreed]?.[1] ?? steps.length);
    const href = toFragment(this.#page, {
      ...withRun(this.#position, host, index),
      view: 'steps',
      hosts: [host],
      step,
    });
    return html('a', { href }, isWhole ? 'Step through this order' : 'See that step');
  }
}
