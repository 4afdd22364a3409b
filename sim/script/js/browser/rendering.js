// The steps of a frame that need the document: https://html.spec.whatwg.org/#update-the-rendering
'use strict';

const { Event } = require('./event');
const { watchers } = require('./dom/tree');
const { fire } = require('./listeners');

const loop = binding('loop');

/** @type {Map<object, () => void>} The events that wait for the next frame, at most one for each key. */
const frameEvents = new Map();

/** @typedef {'autofocus' | 'animate' | 'style' | 'start' | 'clamp' | 'resize' | 'focus' | 'intersection'} Step */

/** @type {Partial<Record<Step, () => void>>} Each is set when it is first needed. */
const steps = {};

/** @type {(key: object, dispatch: () => void) => void} */
function queueFrameEvent(key, dispatch) {
  if (!frameEvents.has(key)) frameEvents.set(key, dispatch);
  loop.requestRendering();
}

/** @type {any[]} The elements, and the document, whose scroll events this frame has fired. */
const scrolled = [];

/** @type {(target: any, type: string) => void} */
const fireScroll = (target, type) => void fire(target, new Event(type, { bubbles: target.nodeName === '#document' }));

/** @param {object} target */
function noteScroll(target) {
  queueFrameEvent(target, () => {
    scrolled.push(target);
    fireScroll(target, 'scroll');
  });
}

/** @type {(name: Step, step: () => void) => void} */
function inNextFrame(name, step) {
  steps[name] = step;
  loop.requestRendering();
}

/** @type {typeof inNextFrame} The same, and in each frame that follows a change to the document. */
function watchLayout(name, step) {
  watchers.layout = loop.requestRendering;
  inNextFrame(name, step);
}

function beforeFrameCallbacks() {
  steps.autofocus?.();
  const dispatches = [...frameEvents.values()];
  frameEvents.clear();
  for (const dispatch of dispatches) dispatch();
  for (const target of scrolled.splice(0)) fireScroll(target, 'scrollend');
  steps.animate?.();
}

function afterFrameCallbacks() {
  for (const name of ['style', 'start', 'clamp', 'resize', 'focus', 'intersection']) steps[name]?.();
  if (frameEvents.size > 0) loop.requestRendering();
}

module.exports = { afterFrameCallbacks, beforeFrameCallbacks, inNextFrame, noteScroll, queueFrameEvent, watchLayout };
