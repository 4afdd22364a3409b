// A real click, as the two tasks that a browser makes of it.
'use strict';

const { isDisabled } = require('./dom/activation');
const { document } = require('./dom/document');
const { focusFromPress } = require('./dom/focus');
const { MouseEvent, PointerEvent } = require('./events');
const { fire, listenedTypes } = require('./listeners');

/** How many of these come before a click, and in what order, depends on the way that the pointer takes. */
const movementEvents = /^(?:mouse|pointer)(?:move|over|out|enter|leave)$/;

/**
 * @param {object} target
 * @param {string} type
 */
function fireMouse(target, type) {
  const Kind = type.startsWith('mouse') ? MouseEvent : PointerEvent;
  const detail = type.startsWith('pointer') ? 0 : 1;
  const fields = { bubbles: true, cancelable: true, composed: true, detail, pointerType: 'mouse' };
  return fire(target, new Kind(type, { ...fields, view: globalThis, buttons: type.endsWith('down') ? 1 : 0 }));
}

/**
 * An element and those around it, the innermost first.
 * @param {any} element
 * @returns {any[]}
 */
const outward = (element) => (element ? [element, ...outward(element.parentElement)] : []);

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
    const movement = [...listenedTypes].find((type) => movementEvents.test(type));
    if (movement) unsupported(`the ${movement} event of a user's click`);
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
