// The focused element of a page that itself has the focus.
'use strict';

const { FocusEvent } = require('../events');
const { fire } = require('../listeners');
const { isDisabled } = require('./activation');
const { documentState } = require('./document');

/** @param {any} element */
const isFocusable = (element) =>
  element.matches('button, input, select, textarea, summary, a[href], [tabindex], [contenteditable]') &&
  !isDisabled(element) &&
  require('./cascade').isRendered(element);

/** @type {(target: object, type: string, relatedTarget: object | null) => void} */
function fireFocus(target, type, relatedTarget) {
  fire(
    target,
    new FocusEvent(type, { bubbles: type === 'focusin' || type === 'focusout', composed: true, relatedTarget }),
  );
}

/** @param {object | null} element */
function moveFocus(element) {
  const former = documentState.focused?.isConnected ? documentState.focused : null;
  if (former === element) return;
  documentState.focused = null;
  if (former) for (const type of ['blur', 'focusout']) fireFocus(former, type, element);
  // A listener may have moved the focus elsewhere.
  if (!element || documentState.focused) return;
  documentState.focused = element;
  for (const type of ['focus', 'focusin']) if (documentState.focused === element) fireFocus(element, type, former);
}

/** @param {any} target */
function focusFromPress(target) {
  let element = target;
  while (element && !isFocusable(element)) element = element.parentElement;
  moveFocus(element);
}

module.exports = {
  focus: (/** @type {object} */ element) => isFocusable(element) && moveFocus(element),
  blur: (/** @type {object} */ element) => documentState.focused === element && moveFocus(null),
  focusFromPress,
};
