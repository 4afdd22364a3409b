import { button, html } from '../../reports/page/assets/dom.js';

/** The frame's sandbox is what stops scripts, and this is what stops requests. */
const emptyPage = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">`;

/** What could make a connection that no policy governs. Whole types go, so `:nth-of-type` stays right for the rest. */
const leftOut = 'script, noscript, template, link, meta, base, iframe, frame, object, embed, source, track';
const addresses = ['src', 'srcset', 'href', 'xlink:href', 'poster', 'background', 'action', 'formaction', 'ping'];

const mostTargets = 200;

/** @param {string} text */
function inertPage(text) {
  const page = new DOMParser().parseFromString(text, 'text/html');
  for (const element of page.querySelectorAll(leftOut)) element.remove();
  for (const element of page.querySelectorAll('*')) {
    const names = [...addresses, 'autofocus', ...element.getAttributeNames().filter((name) => name.startsWith('on'))];
    const isLink = element.matches('a[href]');
    for (const name of names) if (!element.getAttribute(name)?.startsWith('data:image/')) element.removeAttribute(name);
    if (isLink) element.setAttribute('href', '#');
  }
  return page.documentElement;
}

/**
 * A short selector that matches this element alone.
 * @param {Element} element
 * @returns {string}
 */
function selectorOf(element) {
  const { id, localName, classList, parentElement, ownerDocument } = element;
  const type = CSS.escape(localName);
  const own = [...(id ? [`#${CSS.escape(id)}`] : []), ...[...classList].map((name) => `.${CSS.escape(name)}`), type];
  const unique = own.find((selector) => ownerDocument.querySelectorAll(selector).length === 1);
  if (unique || !parentElement) return unique ?? type;
  const place = [...parentElement.children].filter((other) => other.localName === localName).indexOf(element) + 1;
  return `${selectorOf(parentElement)} > ${type}:nth-of-type(${place})`;
}

/**
 * A page as its markup has it, before any script. The frame takes no events of its own, so nothing in it is ever
 * activated: a click lands on the box around it, and is looked up.
 */
export class Preview {
  #frame = html('iframe', { sandbox: 'allow-same-origin', srcdoc: emptyPage, title: 'Preview', inert: '' });
  #glass = html('div', { class: 'glass' }, this.#frame);
  #menu = html('select', { 'aria-label': 'Element to click' });
  #text = '';
  /** @type {Element | null} */
  #pointedAt = null;

  /**
   * @param {HTMLElement} parent
   * @param {(selector: string) => void} onPick
   */
  constructor(parent, onPick) {
    const add = button({}, () => this.#menu.value && onPick(this.#menu.value), 'Add a click');
    const hint = html('span', { class: 'aside' }, 'Click an element to add that input');
    const box = html('div', { class: 'scroll', tabindex: 0, role: 'group', 'aria-label': 'Preview' }, this.#glass);
    parent.append(html('div', { class: 'tools' }, hint, this.#menu, add), box);
    this.#frame.addEventListener('load', () => this.#draw());
    this.#glass.addEventListener('pointermove', (event) => this.#pointAt(this.#elementAt(event)));
    this.#glass.addEventListener('pointerleave', () => this.#pointAt(null));
    this.#glass.addEventListener('click', (event) => {
      const element = this.#elementAt(event);
      if (element) onPick(selectorOf(element));
    });
    new ResizeObserver(() => this.#fit()).observe(parent);
  }

  /** @param {string} text */
  show(text) {
    if (text === this.#text) return;
    this.#text = text;
    this.#draw();
  }

  #draw() {
    const page = this.#frame.contentDocument;
    if (page?.URL !== 'about:srcdoc') return;
    page.replaceChild(inertPage(this.#text), page.documentElement);
    const targets = [...page.querySelectorAll('body *:not(style)')].slice(0, mostTargets);
    const { value } = this.#menu;
    const selectors = targets.map(selectorOf);
    this.#menu.replaceChildren(...selectors.map((name) => html('option', { value: name }, name)));
    if (selectors.includes(value)) this.#menu.value = value;
    this.#fit();
  }

  #fit() {
    this.#frame.style.height = '0';
    this.#frame.style.height = `${this.#frame.contentDocument?.documentElement?.scrollHeight ?? 0}px`;
  }

  /** @param {MouseEvent} event */
  #elementAt({ clientX, clientY }) {
    const { left, top } = this.#frame.getBoundingClientRect();
    return this.#frame.contentDocument?.elementFromPoint(clientX - left, clientY - top) ?? null;
  }

  /** @param {Element | null} element */
  #pointAt(element) {
    if (element === this.#pointedAt) return;
    for (const animation of this.#pointedAt?.getAnimations() ?? []) animation.cancel();
    element?.animate({ outline: '2px solid #2450d6' }, { fill: 'forwards' });
    this.#pointedAt = element;
  }
}
