// A real click, as the two tasks that a browser makes of it.
'use strict';

const { isDisabled } = require('./dom/activation');
const { document } = require('./dom/document');
const { focusFromPress } = require('./dom/focus');
const { MouseEvent, PointerEvent } = require('./events');
const { fire } = require('./listeners');

/** @type {any} The element under the pointer. */
let hovered = null;

/**
 * @param {object} target
 * @param {string} type
 */
function fireMouse(target, type) {
  const travels = !/enter|leave/.test(type);
  const Kind = type.startsWith('mouse') ? MouseEvent : PointerEvent;
  const detail = /^(?:click|mousedown|mouseup)$/.test(type) ? 1 : 0;
  const fields = { bubbles: travels, cancelable: travels, composed: travels, detail, pointerType: 'mouse' };
  return fire(target, new Kind(type, { ...fields, view: globalThis, buttons: type.endsWith('down') ? 1 : 0 }));
}

/**
 * An element and those around it, the innermost first.
 * @param {any} element
 * @returns {any[]}
 */
const outward = (element) => (element ? [element, ...outward(element.parentElement)] : []);

/** @param {any} target */
function movePointerTo(target) {
  if (target === hovered) return;
  for (const device of ['pointer', 'mouse']) {
    if (hovered) fireMouse(hovered, `${device}out`);
    for (const left of outward(hovered)) if (!left.contains(target)) fireMouse(left, `${device}leave`);
    fireMouse(target, `${device}over`);
    for (const entered of outward(target).reverse()) if (!entered.contains(hovered)) fireMouse(entered, `${device}enter`);
  }
  hovered = target;
  fireMouse(target, 'pointermove');
  fireMouse(target, 'mousemove');
}

/**
 * @param {string} selector
 * @param {number} index Among the program's clicks.
 */
function findTarget(selector, index) {
  const { refuseClick } = binding('page');
  let target;
  try {
    target = document.querySelector(selector);
  } catch {
    refuseClick(index, `"${selector}" is not a CSS selector; write one such as #save`);
  }
  return target ?? refuseClick(index, `nothing in the document matches ${selector} at the time of this click`);
}

/**
 * @param {string} selector
 * @param {number} index
 */
function tasksOfClick(selector, index) {
  /** @type {any} */
  let target;
  let sendsMouseEvents = true;
  const isLive = () => !outward(target).some(isDisabled);

  function press() {
    target = findTarget(selector, index);
    movePointerTo(target);
    sendsMouseEvents = fireMouse(target, 'pointerdown');
    if (isLive() && (!sendsMouseEvents || fireMouse(target, 'mousedown'))) focusFromPress(target);
  }

  function release() {
    if (!target.isConnected) unsupported('removing an element while it is being pressed');
    fireMouse(target, 'pointerup');
    if (sendsMouseEvents && isLive()) fireMouse(target, 'mouseup');
    if (isLive()) fireMouse(target, 'click');
  }

  return [press, release];
}

module.exports = { tasksOfClick };
