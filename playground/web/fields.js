import { byId } from '../../reports/page/assets/main.js';
import { Editor } from './editor.js';

/**
 * Selects a value. One from a link that is not on offer is added, for the simulator to accept or refuse.
 * @param {HTMLSelectElement} menu
 * @param {string} value
 */
function choose(menu, value) {
  if (![...menu.options].some((option) => option.value === value)) menu.add(new Option(value));
  menu.value = value;
}

/** The editor, the menus above it and the guess under it. */
export class Fields {
  #kind = /** @type {HTMLSelectElement} */ (byId('kind'));
  #hosts = /** @type {HTMLSelectElement[]} */ ([byId('first-host'), byId('second-host')]);
  #guess = /** @type {HTMLInputElement} */ (byId('guess'));

  /** @param {(what: 'typed' | 'kind' | 'hosts') => void} onEdit */
  constructor(onEdit) {
    this.editor = new Editor(byId('editor'), () => onEdit('typed'));
    this.#guess.addEventListener('input', () => onEdit('typed'));
    this.#kind.addEventListener('change', () => onEdit('kind'));
    for (const menu of this.#hosts) menu.addEventListener('change', () => onEdit('hosts'));
  }

  /** @returns {import('./link.js').Work} */
  get work() {
    const hosts = [...new Set(this.#hosts.map(({ value }) => value).filter(Boolean))];
    return { text: this.editor.text, kind: this.#kind.value, hosts, guess: this.#guess.value };
  }

  set work({ text, kind, hosts, guess }) {
    this.editor.open(text);
    choose(this.#kind, kind);
    this.#hosts.forEach((menu, index) => choose(menu, hosts[index] ?? ''));
    this.#guess.value = guess;
  }

  /** @param {string[]} hosts */
  offer(hosts) {
    for (const menu of this.#hosts) {
      const { value } = menu;
      menu.replaceChildren(menu.options[0], ...hosts.map((host) => new Option(host)));
      choose(menu, value);
    }
  }
}
