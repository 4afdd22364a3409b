/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */
/** @typedef {Node | string | null} Child */

/**
 * Strings become text nodes and are never parsed, which is what keeps a program's labels from becoming markup.
 * @template {Element} T
 * @param {T} node
 * @param {Attributes} attributes Those that are undefined are left out.
 * @param {Child[]} children
 */
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) node.setAttribute(name, String(value));
  }
  node.append(...children.filter((child) => child !== null));
  return node;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/**
 * @param {Attributes} attributes
 * @param {() => void} action
 * @param {Child[]} children
 */
export function button(attributes, action, ...children) {
  const node = html('button', { type: 'button', ...attributes }, ...children);
  node.addEventListener('click', action);
  return node;
}

/**
 * A titled box.
 * @param {string} kind
 * @param {string} title
 * @param {Child[]} children
 */
export function card(kind, title, ...children) {
  return html('section', { class: `card ${kind}` }, html('h2', {}, title), ...children);
}

/**
 * A box that scrolls, and so must be in reach of the keyboard.
 * @param {'ol' | 'div'} tag
 * @param {Child[]} children
 */
export function scroller(tag, ...children) {
  return html(tag, { class: 'scroll', tabindex: 0 }, ...children);
}

/**
 * Scrolls a box until a part of it is in view. `scrollIntoView` would also move the page under a reader's thumb.
 * @param {Element} box
 * @param {Element | null} part
 */
export function reveal(box, part) {
  if (!part) return;
  const outer = box.getBoundingClientRect();
  const inner = part.getBoundingClientRect();
  if (inner.top >= outer.top && inner.bottom <= outer.bottom) return;
  box.scrollTop += inner.top - outer.top - Math.max(outer.height - inner.height, 0) / 3;
}

/**
 * A remark in a list.
 * @param {string} text
 */
export function aside(text) {
  return html('li', { class: 'aside' }, text);
}

/** @param {import('./model.js').Rule | undefined} rule */
export function ruleNote(rule) {
  if (!rule) return null;
  return html('p', { class: 'rule' }, html('code', { title: `Source: ${rule.source}` }, rule.name), ' ', rule.wording);
}
