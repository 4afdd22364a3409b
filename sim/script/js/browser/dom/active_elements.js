// Elements that run code, load something, or change the whole page.
'use strict';

const { Origin, TaskSource } = require('../constants');
const { refuse } = require('../interfaces');
const { fire, hasListener, refuseListening } = require('../listeners');
const { attributeChanged, noteStyles } = require('./attributes');
const { HTMLElement, SVGElement, exposeElement } = require('./html_element');
const { DocumentFragment } = require('./parents');
const {
  adopted, connected, contentChanged, copyOf, disconnected, documentState, findElement, links, shallowCopy, treeState,
} = require('./tree');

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

/** @type {(bytes: ArrayBuffer) => boolean} Whether they start as one of the usual formats does. */
function looksLikeImage(bytes) {
  const start = String.fromCharCode(...new Uint8Array(bytes, 0, Math.min(bytes.byteLength, 1024)));
  return /^(?:\x89PNG|\xFF\xD8\xFF|GIF8|RIFF....WEBP|BM|\0\0.\0|....ftyp)|<svg[^>]*xmlns=/s.test(start);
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
    if (isPutOff) refuseListening('load', () => refuse(`<img ${name}>`, 'give the image a plain src'));
    if (name === 'src') this[adopted]();
  }

  [adopted]() {
    const url = this[links].isInert ? null : this.getAttribute('src');
    const request = (this.#request = url === null ? undefined : {});
    if (url === null) return;
    const { origin, bytes } = require('../urls').subresourceAt(url, 'an image');
    const isImage = bytes !== undefined && binding('work').waive(() => looksLikeImage(bytes));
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

class HTMLLinkElement extends HTMLElement {
  [connected]() {
    super[connected]();
    // It would hold back scripts and frames until it has loaded.
    if (/stylesheet|preload/i.test(this.getAttribute('rel') ?? '')) refuse('<link> to a style sheet or a preload');
  }
}

class HTMLStyleElement extends HTMLElement {
  [contentChanged]() {
    noteStyles(binding('work').waive(() => this.textContent));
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

class HTMLBaseElement extends HTMLElement {
  [contentChanged]() {
    const isBase = (/** @type {any} */ element) => element.localName === 'base' && element.hasAttribute('href');
    require('../urls').address.base = findElement(documentState.document, isBase)?.getAttribute('href') ?? null;
  }

  [disconnected]() {
    refuse('removing a <base>', 'change its href');
  }

  /** @type {AttributeSteps} */
  [attributeChanged](name, oldValue, value) {
    super[attributeChanged](name, oldValue, value);
    if (this.isConnected) this[contentChanged]();
  }
}

class HTMLMetaElement extends HTMLElement {
  [connected]() {
    super[connected]();
    const pragma = this.getAttribute('http-equiv') ?? '';
    if (/^(?:refresh|content-security-policy)$/i.test(pragma)) refuse(`<meta http-equiv=${pragma}>`, 'leave it out');
  }
}

/** Until it has a source, it loads nothing and fires nothing. */
class HTMLMediaElement extends HTMLElement {
  [contentChanged]() {
    if (this.matches('[src], :has(source, track)')) refuse(`the <${this.localName}> element`);
  }

  /** @type {AttributeSteps} */
  [attributeChanged](name, oldValue, value) {
    super[attributeChanged](name, oldValue, value);
    if (name === 'src' && !this[links].isInert) this[contentChanged]();
  }
}

class SVGScriptElement extends SVGElement {
  [connected]() {
    refuse('a <script> inside <svg>', 'move it out of the <svg>');
  }
}

class SVGGraphicsElement extends SVGElement {}

/** One that the page's parser has made fires `load`, which only its own listeners hear. */
class SVGSVGElement extends SVGGraphicsElement {
  [connected]() {
    super[connected]();
    if (!treeState.isParsing || !hasListener(this, 'load')) return;
    if (loop.browser() === 'chromium') documentState.drawings.push(this);
    else loop.loadResource(() => void fire(this, 'load'), Origin.atHand);
  }
}

const classes = {
  HTMLBaseElement, HTMLImageElement, HTMLLinkElement, HTMLMediaElement, HTMLMetaElement, HTMLScriptElement,
  HTMLStyleElement, HTMLTemplateElement, SVGGraphicsElement, SVGSVGElement, SVGScriptElement,
};
Object.values(classes).forEach((Kind) => exposeElement(Kind));

module.exports = { ...classes, queueEvent };
