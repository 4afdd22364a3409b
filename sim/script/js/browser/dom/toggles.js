// <details> and <dialog>.
'use strict';

const { Event } = require('../event');
const { TaskSource } = require('../constants');
const { domError } = require('../errors');
const { newEvent } = require('../events');
const { activation, fire } = require('../listeners');
const { queueEvent } = require('./active_elements');
const { attributeChanged } = require('./attributes');
const { HTMLElement, exposeElement } = require('./html_element');
const { disconnected, documentState, elementsIn, links, noteRestyle, outward } = require('./tree');

const loop = binding('loop');

const statesOf = (/** @type {boolean} */ opens) =>
  opens ? { oldState: 'closed', newState: 'open' } : { oldState: 'open', newState: 'closed' };

/** @type {(element: HTMLElement, opens: boolean) => void} Changes before its task share one event. */
function queueToggle(element, opens) {
  const state = element[links];
  const { oldState, newState } = statesOf(opens);
  const pending = (state.pendingToggle = { oldState: state.pendingToggle?.oldState ?? oldState, newState });
  queueEvent(() => {
    if (state.pendingToggle !== pending) return;
    state.pendingToggle = undefined;
    fire(element, newEvent('ToggleEvent', 'toggle', pending));
  }, 'toggle');
}

class HTMLDetailsElement extends HTMLElement {
  /** @type {(name: string, oldValue: string | null, value: string | null) => void} */
  [attributeChanged](name, oldValue, value) {
    super[attributeChanged](name, oldValue, value);
    if (name !== 'open' || (oldValue === null) === (value === null)) return;
    queueToggle(this, value !== null);
    if (value === null || !this.getAttribute('name')) return;
    for (const other of elementsIn(this.getRootNode())) {
      const isRival = other.localName === 'details' && other.getAttribute('name') === this.getAttribute('name');
      if (isRival && other !== this) other.removeAttribute('open');
    }
  }

  /** @param {object} target That of a click, which toggles it if it is in the summary. */
  [activation](target) {
    if (!outward(target).includes(require('./cascade').summaryOf(this))) return undefined;
    return (/** @type {boolean} */ isCanceled) => isCanceled || this.toggleAttribute('open');
  }
}

/** https://html.spec.whatwg.org/#the-dialog-element */
class HTMLDialogElement extends HTMLElement {
  #returnValue = '';
  /** @type {object | null} */
  #formerFocus = null;

  get returnValue() {
    return this.#returnValue;
  }

  set returnValue(text) {
    this.#returnValue = `${text}`;
  }

  show() {
    this.#open(false);
  }

  showModal() {
    this.#open(true);
  }

  /** @param {string} [result] */
  close(result) {
    if (!this.#isOpen) return;
    fire(this, newEvent('ToggleEvent', 'beforetoggle', statesOf(false)));
    if (!this.#isOpen) return;
    queueToggle(this, false);
    const wasModal = this.#isModal;
    this.#leaveTopLayer();
    this.removeAttribute('open');
    if (result !== undefined) this.returnValue = result;
    const formerFocus = this.#formerFocus;
    this.#formerFocus = null;
    if (formerFocus && (wasModal || this.contains(documentState.focused))) require('./focus').focus(formerFocus, false);
    const announce = () => void fire(this, 'close');
    if (loop.browser() === 'chromium') require('../rendering').queueFrameEvent(announce, announce);
    else loop.queueTask(TaskSource.dom, announce, 'close');
  }

  /** @param {string} [result] */
  requestClose(result) {
    if (this.#isOpen && this.isConnected && fire(this, new Event('cancel', { cancelable: true }))) this.close(result);
  }

  [disconnected]() {
    super[disconnected]();
    this.#leaveTopLayer();
  }

  get #isOpen() {
    return this.hasAttribute('open');
  }

  get #isModal() {
    return documentState.modals.includes(this);
  }

  /** @param {boolean} isModal */
  #open(isModal) {
    if (this.#isOpen && this.#isModal === isModal) return;
    if (this.#isOpen) throw domError('The dialog is already open in another way.', 'InvalidStateError');
    if (isModal && !this.isConnected) throw domError('The element is not in a Document.', 'InvalidStateError');
    const goesAhead = fire(this, newEvent('ToggleEvent', 'beforetoggle', { ...statesOf(true), cancelable: true }));
    if (!goesAhead || this.#isOpen || (isModal && !this.isConnected)) return;
    queueToggle(this, true);
    if (isModal) documentState.modals.push(this);
    this.setAttribute('open', '');
    this.#formerFocus = documentState.focused;
    require('./focus').focusDialog(this);
  }

  #leaveTopLayer() {
    documentState.modals = documentState.modals.filter((dialog) => dialog !== this);
    noteRestyle();
  }
}

module.exports = {
  HTMLDetailsElement: exposeElement(HTMLDetailsElement),
  HTMLDialogElement: exposeElement(HTMLDialogElement),
};
