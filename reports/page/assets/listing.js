import { button, card, html, reveal, scroller } from './dom.js';

const keywords =
  'async await break case catch class const continue else export extends false finally for from function if import ' +
  'let new null of return switch this throw true try typeof undefined var while yield';

// Colour only: a token that this gets wrong, such as a comment of several lines, is still shown as written.
const tokenPattern = new RegExp(
  [
    String.raw`(?<comment>//.*|/\*.*?\*/|<!--.*?-->)`,
    String.raw`(?<key>"[\w$]+"(?=:)|</?[a-z]+>|<script\b)`,
    String.raw`(?<string>(?<quote>["'\x60])(?:\\.|[^\\])*?\k<quote>)`,
    String.raw`(?<number>\b\d[\d_.]*)`,
    String.raw`(?<keyword>(?<!\.)\b(?:${keywords.replaceAll(' ', '|')})\b)`,
  ].join('|'),
  'g',
);

/** @param {string} line */
function colour(line) {
  const code = html('code');
  let end = 0;
  for (const match of line.matchAll(tokenPattern)) {
    const kind = Object.entries(match.groups ?? {}).find(([, text]) => text !== undefined)?.[0];
    code.append(line.slice(end, match.index), html('span', { class: kind }, match[0]));
    end = match.index + match[0].length;
  }
  code.append(line.slice(end));
  return code;
}

const listingWindow = 1500;

/** The program's text. Of a long one, at first only the part around the running line is in the document. */
export class ListingView {
  #listing;
  #list = scroller('ol');
  #rest = button({ class: 'quiet' }, () => this.#draw(0, Infinity));
  #start = 0;

  /** @param {import('./model.js').Listing} listing */
  constructor(listing) {
    this.#listing = listing;
    this.element = card('source', listing.language, this.#list, this.#rest);
    this.#draw(0, listingWindow);
  }

  /** @param {{line: number, queue: string, tag: string}[]} marks The running line on each host that is shown. */
  mark(marks) {
    for (const row of this.#list.querySelectorAll('[aria-current]')) {
      for (const name of ['aria-current', 'data-queue', 'data-tag']) row.removeAttribute(name);
    }
    const placed = marks.filter(({ line }) => line >= this.#listing.first);
    // The playground's editor marks them too.
    this.element.dispatchEvent(new CustomEvent('running', { bubbles: true, detail: placed }));
    if (placed.length > 0) this.#reveal(placed[0].line);
    for (const { line, queue, tag } of placed) {
      const row = this.#row(line);
      row?.setAttribute('aria-current', 'step');
      row?.setAttribute('data-queue', queue);
      if (tag) row?.setAttribute('data-tag', (row.dataset.tag ?? tag) === tag ? tag : 'both');
    }
  }

  /** @param {number} line */
  #row(line) {
    return /** @type {HTMLElement | undefined} */ (this.#list.children[line - this.#listing.first - this.#start]);
  }

  /** @param {number} line */
  #reveal(line) {
    const index = line - this.#listing.first;
    if (!this.#row(line) && index < this.#listing.lines.length) {
      this.#draw(Math.max(index - listingWindow / 2, 0), listingWindow);
    }
    reveal(this.#list, this.#row(line) ?? null);
  }

  /**
   * @param {number} start
   * @param {number} count
   */
  #draw(start, count) {
    const { first, lines } = this.#listing;
    this.#start = start;
    const rows = lines
      .slice(start, start + count)
      .map((line, offset) => html('li', { 'data-line': first + start + offset }, colour(line)));
    this.#list.replaceChildren();
    for (const row of rows) this.#list.append(row);
    this.#rest.hidden = rows.length === lines.length;
    this.#rest.textContent = `${rows.length} of ${lines.length} lines are shown. Show all`;
  }
}
