// The focused element of a page that itself has the focus.
'use strict';

const { domError } = require('../errors');
const { eventClass } = require('../events');
const { fire } = require('../listeners');
const { inheritedValueOf, isRendered, summaryOf } = require('./cascade');
const { isControl, isDisabled } = require('./form_owners');
const { selectOnFocus } = require('./selection');
const { documentState, elementsIn, flushStyles, noteRestyle, outward, watchers } = require('./tree');

const FocusEvent = eventClass('FocusEvent');
const loop = binding('loop');

/** @type {object[]} The elements with `autofocus` that have entered the document. */
const candidates = [];
let hasAutofocused = false;

/** @param {any} element */
const takesFocusByDefault = (element) =>
  isControl(element) ||
  (element.localName === 'a' && element.hasAttribute('href')) ||
  (element.parentNode?.localName === 'details' && summaryOf(element.parentNode) === element) ||
  /^(?:true|plaintext-only|)$/i.test(element.getAttribute('contenteditable'));

/** @param {any} element */
function isInert(element) {
  const around = outward(element);
  const modal = documentState.modals.at(-1);
  const inside = modal ? around.slice(0, around.indexOf(modal) + 1) : around;
  return inside.length === 0 || inside.some((each) => each.hasAttribute('inert'));
}

/** @param {any} element */
const isFocusable = (element) =>
  (takesFocusByDefault(element) || element.hasAttribute('tabindex') || element.localName === 'dialog') &&
  !isDisabled(element) &&
  !isInert(element) &&
  isRendered(element) &&
  !/^(?:hidden|collapse)$/.test(inheritedValueOf(element, 'visibility') ?? '');

/** @type {(target: object, type: string, relatedTarget: object | null) => void} */
function fireFocus(target, type, relatedTarget) {
  const bubbles = type === 'focusin' || type === 'focusout';
  fire(target, new FocusEvent(type, { bubbles, composed: true, relatedTarget }));
}

/** @type {(element: object | null, isByPress?: boolean) => void} */
function moveFocus(element, isByPress) {
  const former = documentState.focused;
  if (former === element) return;
  documentState.focused = null;
  noteRestyle();
  if (former) for (const type of ['blur', 'focusout']) fireFocus(former, type, element);
  // A listener may have moved the focus elsewhere.
  if (!element || documentState.focused) return;
  documentState.focused = element;
  noteRestyle();
  Object.assign(watchers, { leaving: beforeRemoval, attribute: afterAttributeChange });
  for (const type of ['focus', 'focusin']) if (documentState.focused === element) fireFocus(element, type, former);
  if (documentState.focused === element && !isByPress) selectOnFocus(element);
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
  const mayHide = /^(?:disabled|hidden|style|class|open|inert)$/.test(name);
  if (!mayHide || !element.contains(focused) || isFocusable(focused)) return;
  if (name === 'hidden' && element === focused && loop.browser() === 'chromium') moveFocus(null);
  else require('../rendering').inNextFrame('focus', dropLostFocus);
}

/** @type {(element: object, scrolls?: boolean) => void} */
function focus(element, scrolls = true) {
  flushStyles();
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
  moveFocus(element, true);
}

/**
 * https://html.spec.whatwg.org/#dialog-focusing-steps
 * @param {any} dialog
 */
function focusDialog(dialog) {
  const inside = elementsIn(dialog).filter(isFocusable);
  const chosen = [dialog, ...inside].find((each) => each.autofocus) ?? inside.find((each) => each.tabIndex >= 0);
  focus(chosen ?? dialog, !documentState.modals.includes(dialog));
  candidates.length = 0;
  hasAutofocused = true;
}

/** @param {object} element */
const blur = (element) => documentState.focused === element && moveFocus(null);

module.exports = { blur, focus, focusDialog, focusFromPress, focusInNextFrame, isInert, takesFocusByDefault };
