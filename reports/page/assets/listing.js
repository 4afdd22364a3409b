import { card, html } from './dom.js';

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

const listingWindow = 600;

/** The program's text. Only the part around the running line is in the document. */
export class ListingView {
  #listing;
  #list = html('ol', { class: 'scroll', tabindex: 0 });
  #start = 0;

  /** @param {import('./model.js').Listing} listing */
  constructor(listing) {
    this.#listing = listing;
    this.element = card('source', listing.language, this.#list);
    this.#draw();
  }

  /** @param {{line: number, queue: string, tag: string}[]} marks The running line on each host that is shown. */
  mark(marks) {
    for (const row of this.#list.querySelectorAll('[aria-current]')) {
      for (const name of ['aria-current', 'data-queue', 'data-tag']) row.removeAttribute(name);
    }
    const placed = marks.filter(({ line }) => line >= this.#listing.first);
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
    if (!this.#row(line) && this.#listing.lines.length > listingWindow) {
      this.#start = Math.max(line - this.#listing.first - listingWindow / 2, 0);
      this.#draw();
    }
    const row = this.#row(line);
    if (!row) return;
    // Not scrollIntoView, which would also move the page under a reader's thumb.
    const top = row.offsetTop - this.#list.scrollTop;
    if (top >= 0 && top + row.offsetHeight <= this.#list.clientHeight) return;
    this.#list.scrollTop = row.offsetTop - this.#list.clientHeight / 3;
  }

  #draw() {
    const { first, lines } = this.#listing;
    const rows = lines
      .slice(this.#start, this.#start + listingWindow)
      .map((line, offset) => html('li', { 'data-line': first + this.#start + offset }, colour(line)));
    this.#list.replaceChildren(...rows);
  }
}
