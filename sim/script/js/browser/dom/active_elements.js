// @globals HTMLScriptElement HTMLImageElement HTMLTemplateElement HTMLDetailsElement HTMLDialogElement Image
// @globals HTMLCanvasElement HTMLLinkElement HTMLStyleElement
// Elements that run code, load something or queue a task.
'use strict';

const { Origin, TaskSource } = require('../constants');
const { fire, refuseListening } = require('../listeners');
const { refuseMembers } = require('../refusals');
const { attributeChanged } = require('./element');
const { HTMLElement, reflect } = require('./html_element');
const { DocumentFragment, elementsIn } = require('./parents');
const { adopted, connected, contentChanged, copyOf, links, shallowCopy, treeState } = require('./tree');

const loop = binding('loop');

/** @typedef {(name: string, oldValue: string | null, value: string | null) => void} AttributeSteps */

/**
 * In Chromium, the event of an element that the parser has made holds back the window's load event.
 * @type {(steps: () => void, type: string) => void}
 */
function queueEvent(steps, type) {
  if (treeState.isParsing && loop.browser() === 'chromium') loop.loadResource(steps, Origin.atHand);
  else loop.queueTask(TaskSource.dom, steps, type);
}

class HTMLScriptElement extends HTMLElement {
  /** One that a script makes is async unless it is told otherwise. */
  #isAsyncByDefault = !treeState.isParsing;

  get async() {
    return this.#isAsyncByDefault || this.hasAttribute('async');
  }

  set async(isAsync) {
    this.#isAsyncByDefault = false;
    this.toggleAttribute('async', Boolean(isAsync));
  }

  get text() {
    return this.textContent;
  }

  set text(text) {
    this.textContent = text;
  }

  [connected]() {
    super[connected]();
    this[links].awaitsTurn = this.textContent !== '';
  }

  /** @param {boolean} [isEdit] */
  [contentChanged](isEdit) {
    const { isConnected, hasStarted, awaitsParser, awaitsTurn } = this[links];
    if (isEdit && (awaitsTurn || loop.browser() === 'chromium')) return;
    this[links].awaitsTurn = false;
    if (treeState.isParsing || hasStarted || awaitsParser) return;
    // Firefox runs even one that an earlier script of the same insertion has removed.
    if (isConnected || loop.browser() === 'firefox') require('../scripts').runInserted(this);
  }

  /** @param {boolean} isInert */
  [shallowCopy](isInert) {
    const copy = super[shallowCopy](isInert);
    copy[links].hasStarted = this[links].hasStarted;
    return copy;
  }

  /** @type {AttributeSteps} */
  [attributeChanged](name, oldValue, value) {
    super[attributeChanged](name, oldValue, value);
    if (name === 'src' && this.isConnected) this[contentChanged]();
  }
}

/** @type {Set<string | null>} The URLs that need not be fetched again. */
const loadedImages = new Set();

/** It fires `load` or `error` once its resource has come, and holds back the window's load event until then. */
class HTMLImageElement extends HTMLElement {
  /** @type {object | undefined} */
  #request;

  get complete() {
    const url = this.getAttribute('src');
    return this.#request === undefined || url === '' || loadedImages.has(url);
  }

  /** @type {AttributeSteps} */
  [attributeChanged](name, oldValue, value) {
    super[attributeChanged](name, oldValue, value);
    const isPutOff = name === 'srcset' || (name === 'loading' && value === 'lazy');
    if (isPutOff) refuseListening('load', () => unsupported(`<img ${name}>`));
    if (name === 'src') this[adopted]();
  }

  [adopted]() {
    const url = this[links].isInert ? null : this.getAttribute('src');
    const request = (this.#request = url === null ? undefined : {});
    if (url === null) return;
    const { origin, bytes, type } = require('../urls').subresourceAt(url, 'an image');
    const isImage = bytes !== undefined && !/^text\/|json$/.test(type);
    const finish = () => {
      if (this.#request !== request) return;
      this.#request = undefined;
      if (isImage) loadedImages.add(url);
      fire(this, isImage ? 'load' : 'error');
    };
    if (loadedImages.has(url)) loop.queueTask(TaskSource.dom, finish, 'image');
    else if (url === '') binding('engine').queueMicrotask(() => loop.loadResource(finish, Origin.atHand));
    else loop.loadResource(finish, origin);
  }
}

function Image() {
  return new HTMLImageElement('img');
}
Image.prototype = HTMLImageElement.prototype;

class HTMLLinkElement extends HTMLElement {
  [connected]() {
    super[connected]();
    // It would hold back scripts and frames until it has loaded.
    if (/stylesheet|preload/i.test(this.getAttribute('rel') ?? '')) unsupported('<link> to a style sheet or a preload');
  }
}

class HTMLStyleElement extends HTMLElement {
  [contentChanged]() {
    // A task that nothing can hear would only lengthen a search.
    const mayBeHeard = !treeState.isParsing || this.hasAttribute('onload');
    if (mayBeHeard && this.isConnected && this.hasChildNodes()) queueEvent(() => void fire(this, 'load'), 'load');
  }
}

class HTMLTemplateElement extends HTMLElement {
  /** @param {string} localName */
  constructor(localName) {
    super(localName);
    this[links].content = new DocumentFragment();
    this.content[links].isInert = true;
  }

  get content() {
    return this[links].content;
  }

  /** @param {boolean} isInert */
  [shallowCopy](isInert) {
    const copy = super[shallowCopy](isInert);
    copy[links].content = copyOf(this.content, true, true);
    return copy;
  }
}

/** Its `open` attribute queues a `toggle` event. Changes before that task share one event. */
class HTMLDetailsElement extends HTMLElement {
  /** @type {{ oldState: string } | undefined} */
  #pending;

  /** @type {AttributeSteps} */
  [attributeChanged](name, oldValue, value) {
    super[attributeChanged](name, oldValue, value);
    if (name !== 'open' || (oldValue === null) === (value === null)) return;
    const [was, newState] = value === null ? ['open', 'closed'] : ['closed', 'open'];
    const pending = (this.#pending = { oldState: this.#pending?.oldState ?? was });
    queueEvent(() => {
      if (this.#pending !== pending) return;
      this.#pending = undefined;
      fire(this, new (require('../events').ToggleEvent)('toggle', { ...pending, newState }));
    }, 'toggle');
    if (value === null || !this.getAttribute('name')) return;
    for (const other of elementsIn(this.getRootNode())) {
      const isRival = other.localName === 'details' && other.getAttribute('name') === this.getAttribute('name');
      if (isRival && other !== this) other.removeAttribute('open');
    }
  }
}

class HTMLDialogElement extends HTMLElement {}

class HTMLCanvasElement extends HTMLElement {}

reflect(HTMLScriptElement, { texts: ['src', 'type'], flags: ['defer', 'noModule'] });
reflect(HTMLImageElement, { texts: ['src', 'alt'], numbers: ['width', 'height'] });
reflect(HTMLCanvasElement, { numbers: ['width', 'height'] });
refuseMembers(HTMLStyleElement.prototype, 'HTMLStyleElement', ['sheet']);
reflect(HTMLLinkElement, { texts: ['href', 'rel'] });
reflect(HTMLDetailsElement, { texts: ['name'], flags: ['open'] });
refuseMembers(HTMLImageElement.prototype, 'HTMLImageElement', [
  'decode',
  'naturalWidth',
  'naturalHeight',
  'srcset',
  'loading',
]);
refuseMembers(HTMLDialogElement.prototype, 'HTMLDialogElement', ['open', 'show', 'showModal', 'close', 'requestClose']);
refuseMembers(HTMLCanvasElement.prototype, 'HTMLCanvasElement', ['getContext', 'toBlob', 'toDataURL']);

const classOf = {
  script: HTMLScriptElement,
  img: HTMLImageElement,
  template: HTMLTemplateElement,
  details: HTMLDetailsElement,
  dialog: HTMLDialogElement,
  link: HTMLLinkElement,
  style: HTMLStyleElement,
  canvas: HTMLCanvasElement,
};

module.exports = {
  HTMLCanvasElement, HTMLDetailsElement, HTMLDialogElement, HTMLImageElement, HTMLLinkElement, HTMLScriptElement,
  HTMLStyleElement, HTMLTemplateElement, Image, classOf,
};
