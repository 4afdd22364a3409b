// A real click, as the tasks that a browser makes of it.
'use strict';

const { focusFromPress, isInert } = require('./dom/focus');
const { isDisabled } = require('./dom/form_owners');
const { document } = require('./dom/index');
const { selectOnPress } = require('./dom/selection');
const { documentState, noteRestyle, outward } = require('./dom/tree');
const { eventClass, newEvent } = require('./events');
const { refuse } = require('./interfaces');
const { fire, listenedTypes } = require('./listeners');

// A class that is made now is in every later run's snapshot.
eventClass('PointerEvent');

const loop = binding('loop');
const { refuseClick } = binding('page');

const movementEvents = /^(?:mouse|pointer)(?:move|over|out|enter|leave|rawupdate)$/;

/** @type {(target: object, type: string, fields?: object) => boolean} */
function fireMouse(target, type, fields) {
  const where = binding('engine').tentatively(() => refuse('the position of the pointer'));
  const bubbles = !/enter|leave/.test(type);
  return fire(target, newEvent(type.startsWith('mouse') ? 'MouseEvent' : 'PointerEvent', type, {
    bubbles, cancelable: bubbles, composed: bubbles, view: globalThis, buttons: type.endsWith('down') ? 1 : 0,
    detail: /^(?:mousedown|mouseup|click)$/.test(type) ? 1 : 0, pointerType: 'mouse', isPrimary: type !== 'click',
    pointerId: loop.browser() === 'firefox' ? 0 : 1, clientX: where, clientY: where, screenX: where, screenY: where,
    ...fields,
  }));
}

/**
 * The pointer jumps onto the element, as a test driver's does. Only in Firefox does that count as a move.
 * @param {any} target
 * @returns {boolean} Whether the program may have heard of a move, which has a task of its own.
 */
function moveOnto(target) {
  const former = documentState.hovered?.isConnected ? documentState.hovered : null;
  const [left, entered] = [outward(former), outward(target).reverse()];
  const isHeard = [...listenedTypes].some((type) => movementEvents.test(type));
  const moves = isHeard && loop.browser() === 'firefox';
  if (!former && !moves) entered.unshift(document);
  const buttons = moves ? 0 : 1;
  for (const device of ['pointer', 'mouse']) {
    if (device === (moves ? 'mouse' : 'pointer')) {
      documentState.hovered = target;
      noteRestyle();
    }
    if (isHeard && former !== target) {
      const [leaving, coming] = [{ buttons, relatedTarget: target }, { buttons, relatedTarget: former }];
      if (former) fireMouse(former, `${device}out`, leaving);
      for (const each of left) if (!entered.includes(each)) fireMouse(each, `${device}leave`, leaving);
      fireMouse(target, `${device}over`, coming);
      for (const each of entered) if (!left.includes(each)) fireMouse(each, `${device}enter`, coming);
    }
    if (moves && device === 'pointer') fireMouse(target, 'pointerrawupdate');
    if (moves) fireMouse(target, `${device}move`);
  }
  return moves;
}

/**
 * @param {string} selector
 * @param {number} index Among the program's clicks.
 */
function findTarget(selector, index) {
  try {
    return document.querySelector(selector);
  } catch {
    return refuseClick(index, `"${selector}" is not a CSS selector; write one such as #save`);
  }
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

  function begin(hasWaited = false) {
    target = findTarget(selector, index);
    // A user waits for a page that is still busy or loading to show the element.
    if (!target && !hasWaited) return loop.continueInput(() => begin(true), 'mouse press', true);
    if (!target) refuseClick(index, `nothing in the document matches ${selector} at the time of this click`);
    if (isInert(target)) refuseClick(index, `${selector} is inert or behind a modal dialog at that time`);
    if (moveOnto(target)) loop.continueInput(press, 'mouse press', false);
    else press();
  }

  function press() {
    if (!target.isConnected) refuse('removing an element as the pointer comes onto it', 'click one that stays');
    documentState.pressed = target;
    noteRestyle();
    sendsMouseEvents = fireMouse(target, 'pointerdown');
    if (!isLive() || (sendsMouseEvents && !fireMouse(target, 'mousedown'))) return;
    focusFromPress(target);
    selectOnPress(target);
  }

  function release() {
    if (!target.isConnected) refuse('removing an element while it is being pressed', 'remove it on click');
    documentState.pressed = null;
    noteRestyle();
    fireMouse(target, 'pointerup');
    if (sendsMouseEvents && isLive()) fireMouse(target, 'mouseup');
    if (isLive()) fireMouse(target, 'click');
  }

  return [begin, release];
}

module.exports = { tasksOfClick };
