// The steps of a frame that need the document: https://html.spec.whatwg.org/#update-the-rendering
'use strict';

const { Event } = require('../shared/event');
const { watchers } = require('./dom/tree');
const { fire } = require('./listeners');

const loop = binding('loop');

/** @type {Set<any>} The elements, and the document, that have scrolled since the last frame. */
const scrolled = new Set();

/** @typedef {'autofocus' | 'clamp' | 'resize' | 'focus' | 'intersection'} StepName */

/** @type {Partial<Record<StepName, () => void>>} Each is set when it is first needed. */
const steps = {};

/** @param {object} target */
function noteScroll(target) {
  scrolled.add(target);
  loop.requestRendering();
}

/** @type {(name: StepName, step: () => void) => void} */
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
  const targets = [...scrolled];
  scrolled.clear();
  for (const target of targets) fire(target, new Event('scroll', { bubbles: target.nodeName === '#document' }));
}

function afterFrameCallbacks() {
  for (const name of ['clamp', 'resize', 'focus', 'intersection']) steps[name]?.();
  if (scrolled.size > 0) loop.requestRendering();
}

module.exports = { afterFrameCallbacks, beforeFrameCallbacks, inNextFrame, noteScroll, watchLayout };
