// What a click does besides calling listeners: https://dom.spec.whatwg.org/#eventtarget-activation-behavior
'use strict';

const { Event } = require('../../shared/event');
const { PointerEvent } = require('../events');
const { dispatch, fire } = require('../listeners');

/** @typedef {(isCanceled: boolean) => void} Activation */

/** @param {any} element */
function isDisabled(element) {
  if (!/^(?:button|input|select|textarea)$/.test(element.localName)) return false;
  for (let inner = element; inner.parentElement; inner = inner.parentElement) {
    const outer = inner.parentElement;
    if (outer.localName === 'fieldset' && outer.disabled && inner.localName !== 'legend') return true;
  }
  return element.disabled;
}

/** @type {Set<object>} */
const beingClicked = new Set();

/**
 * @param {object} element
 * @param {boolean} [isTrusted]
 */
function click(element, isTrusted = false) {
  if (isDisabled(element) || beingClicked.has(element)) return;
  beingClicked.add(element);
  const event = new PointerEvent('click', { bubbles: true, cancelable: true, composed: true, view: globalThis });
  (isTrusted ? fire : dispatch)(element, event);
  beingClicked.delete(element);
}

/** @type {(input: any) => Activation} */
function checkBox(input) {
  const wasChecked = input.checked;
  const formerChoice = require('./controls')
    .radioGroupOf(input)
    .find((each) => each.checked);
  input.checked = input.type === 'radio' || !wasChecked;
  return (isCanceled) => {
    if (isCanceled) {
      input.checked = wasChecked;
      if (formerChoice) formerChoice.checked = true;
    } else if (input.isConnected && input.checked !== wasChecked) {
      for (const type of ['input', 'change']) fire(input, new Event(type, { bubbles: true }));
    }
  };
}

/** @type {(label: any, event: any) => void} */
function forwardClick(label, event) {
  const { control } = label;
  if (!control || control.contains(event.target)) return;
  control.focus();
  click(control, event.isTrusted);
}

/**
 * @param {any} element
 * @param {object} event
 * @returns {Activation | undefined}
 */
function activationOf(element, event) {
  const unlessCanceled = (/** @type {() => unknown} */ step) => (/** @type {boolean} */ isCanceled) =>
    isCanceled || step();
  switch (element.localName) {
    case 'input':
    case 'button':
      if (element.type === 'checkbox' || element.type === 'radio') return checkBox(element);
      return unlessCanceled(() => {
        if (isDisabled(element)) return;
        if (['popovertarget', 'commandfor'].some((name) => element.hasAttribute(name))) unsupported('a popover');
        if (element.type === 'submit') element.form?.requestSubmit(element);
        if (element.type === 'reset') element.form?.reset();
      });
    case 'label':
      return unlessCanceled(() => forwardClick(element, event));
    case 'summary':
      return unlessCanceled(
        () => element.parentNode?.localName === 'details' && element.parentNode.toggleAttribute('open'),
      );
    case 'a':
      return element.hasAttribute('href')
        ? unlessCanceled(() => require('../location').followLink(element.href))
        : undefined;
    default:
      return undefined;
  }
}

/**
 * @param {object[]} path
 * @param {object} event
 */
function prepare(path, event) {
  for (const target of path) {
    const activation = target === globalThis ? undefined : activationOf(target, event);
    if (activation) return activation;
  }
  return undefined;
}

module.exports = { click, isDisabled, prepare };
