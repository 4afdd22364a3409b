// When `selectionchange` fires. What is selected is modelled only inside a text field.
'use strict';

const { Event } = require('../event');
const { TaskSource } = require('../constants');
const { fire, refuseListening } = require('../listeners');
const { documentState, isElement, links, outward } = require('./tree');

const loop = binding('loop');

/** @type {object | null} The text field that has the document's selection, or the element whose text has it. */
let holder = null;

/** @param {any} element */
const isTextField = ({ localName, type }) =>
  localName === 'textarea' || (localName === 'input' && /^(?:text|search|url|tel|password|email|number)$/.test(type));

/** @param {any} target A text field, or the document. */
function noteSelectionChange(target) {
  const state = target[links];
  if (state.awaitsSelectionChange) return;
  state.awaitsSelectionChange = true;
  const announce = () => {
    state.awaitsSelectionChange = false;
    fire(target, new Event('selectionchange', { bubbles: isElement(target) }));
  };
  loop.queueTask(TaskSource.dom, announce, 'selectionchange');
}

/** @param {any} element One that a script has given the focus. */
function selectOnFocus(element) {
  if (!isTextField(element)) return;
  if (loop.browser() === 'firefox') noteSelectionChange(documentState.document);
  else if (holder !== element) noteSelectionChange(element);
  holder = element;
  element[links].hasBeenFocused = true;
}

/** @param {any} target The element that the user has pressed. */
function selectOnPress(target) {
  const isField = isTextField(target);
  const isWidget = (/** @type {any} */ each) => /^(?:a|button|input|select|summary|img)$/.test(each.localName);
  if (target === holder || (!isField && outward(target).some(isWidget))) return;
  holder = target;
  if (isField) Object.assign(target[links], { hasBeenFocused: true, selection: undefined });
  else refuseListening('selectstart');
  noteSelectionChange(isField ? target : documentState.document);
}

module.exports = { isTextField, noteSelectionChange, selectOnFocus, selectOnPress };
