// The focused element of a page that itself has the focus.
'use strict';

const { FocusEvent } = require('../events');
const { fire } = require('../listeners');
const { domError } = require('../refusals');
const { isDisabled } = require('./activation');
const { documentState } = require('./document');
const { watchers } = require('./tree');

const loop = binding('loop');

const focusableTags = new Set(['button', 'input', 'select', 'textarea', 'summary']);

/** @type {object[]} The elements with `autofocus` that have entered the document. */
const candidates = [];
let hasAutofocused = false;

/** @param {any} element */
const isFocusable = (element) =>
  (focusableTags.has(element.localName) ||
    element.hasAttribute('tabindex') ||
    element.hasAttribute(element.localName === 'a' ? 'href' : 'contenteditable')) &&
  !isDisabled(element) &&
  require('./cascade').isRendered(element);

/** @type {(target: object, type: string, relatedTarget: object | null) => void} */
function fireFocus(target, type, relatedTarget) {
  const bubbles = type === 'focusin' || type === 'focusout';
  fire(target, new FocusEvent(type, { bubbles, composed: true, relatedTarget }));
}

/** @param {object | null} element */
function moveFocus(element) {
  const former = documentState.focused;
  if (former === element) return;
  documentState.focused = null;
  if (former) for (const type of ['blur', 'focusout']) fireFocus(former, type, element);
  // A listener may have moved the focus elsewhere.
  if (!element || documentState.focused) return;
  documentState.focused = element;
  Object.assign(watchers, { leaving: beforeRemoval, attribute: afterAttributeChange });
  for (const type of ['focus', 'focusin']) if (documentState.focused === element) fireFocus(element, type, former);
}

/**
 * Only Chromium tells an element that it loses the focus by being removed.
 * @param {any[]} nodes
 */
function beforeRemoval(nodes) {
  const holder = nodes.find((node) => node.contains(documentState.focused));
  if (!holder) return;
  const { parentNode } = holder;
  if (loop.browser() === 'chromium') moveFocus(null);
  else documentState.focused = null;
  if (holder.parentNode !== parentNode) {
    throw domError('The node to be removed is no longer a child of this node.', 'NotFoundError');
  }
}

/** https://html.spec.whatwg.org/#focus-fixup-rule */
function dropLostFocus() {
  if (documentState.focused && !isFocusable(documentState.focused)) moveFocus(null);
}

/** @type {(element: any, name: string) => void} */
function afterAttributeChange(element, name) {
  const { focused } = documentState;
  if (!/^(?:disabled|hidden|style|class)$/.test(name) || !element.contains(focused) || isFocusable(focused)) return;
  if (name === 'hidden' && element === focused && loop.browser() === 'chromium') moveFocus(null);
  else require('../rendering').inNextFrame('focus', dropLostFocus);
}

/** @type {(element: object, scrolls?: boolean) => void} */
function focus(element, scrolls = true) {
  if (!isFocusable(element)) return;
  if (scrolls) require('./scrolling').bringIntoView(element);
  moveFocus(element);
}

/** https://html.spec.whatwg.org/#flush-autofocus-candidates */
function autofocus() {
  if (candidates.length === 0) return;
  const element = candidates.splice(0).find(isFocusable);
  hasAutofocused = Boolean(element ?? documentState.focused);
  if (element && !documentState.focused) focus(element);
}

/** @param {object} element */
function focusInNextFrame(element) {
  if (hasAutofocused) return;
  candidates.push(element);
  require('../rendering').inNextFrame('autofocus', autofocus);
}

/** @param {any} target */
function focusFromPress(target) {
  let element = target;
  while (element && !isFocusable(element)) element = element.parentElement;
  moveFocus(element);
}

/** @param {object} element */
const blur = (element) => documentState.focused === element && moveFocus(null);

module.exports = { blur, focus, focusFromPress, focusInNextFrame };
