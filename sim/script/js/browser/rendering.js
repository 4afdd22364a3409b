// The steps of a frame that need the document: https://html.spec.whatwg.org/#update-the-rendering
'use strict';

const { Event } = require('../shared/event');
const { watchers } = require('./dom/tree');
const { fire } = require('./listeners');

const loop = binding('loop');

/** @type {Set<any>} The elements, and the document, that have scrolled since the last frame. */
const scrolled = new Set();
/** @type {{ resize?: () => void, intersection?: () => void }} Each is set by the first `observe()` of its kind. */
const layoutSteps = {};

/** @param {object} target */
function noteScroll(target) {
  scrolled.add(target);
  loop.requestRendering();
}

/**
 * Has a step run in the next frame, and in each that follows a change to the document.
 * @param {keyof typeof layoutSteps} name
 * @param {() => void} step
 */
function watchLayout(name, step) {
  layoutSteps[name] = step;
  watchers.layout = loop.requestRendering;
  loop.requestRendering();
}

function beforeFrameCallbacks() {
  const targets = [...scrolled];
  scrolled.clear();
  for (const target of targets) fire(target, new Event('scroll', { bubbles: target.nodeName === '#document' }));
}

function afterFrameCallbacks() {
  layoutSteps.resize?.();
  layoutSteps.intersection?.();
  if (scrolled.size > 0) loop.requestRendering();
}

module.exports = { afterFrameCallbacks, beforeFrameCallbacks, noteScroll, watchLayout };
