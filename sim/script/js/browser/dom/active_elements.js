// @globals HTMLScriptElement HTMLImageElement HTMLTemplateElement HTMLDetailsElement HTMLDialogElement Image
// Elements that run code, load something or queue a task.
'use strict';

const { TaskSource } = require('../constants');
const { fire } = require('../listeners');
const { refuseMembers } = require('../refusals');
const { attributeChanged } = require('./element');
const { HTMLElement, reflect } = require('./html_element');
const { DocumentFragment } = require('./parents');
const { childrenChanged, connected, links, shallowCopy, treeState } = require('./tree');

const loop = binding('loop');

/** @typedef {(name: string, oldValue: string | null, value: string | null) => void} AttributeSteps */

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

  [childrenChanged]() {
    if (this.isConnected && !treeState.isParsing && !this[links].hasStarted) require('../scripts').runInserted(this);
  }

  [connected]() {
    super[connected]();
    this[childrenChanged]();
  }

  /** @type {AttributeSteps} */
  [attributeChanged](name, oldValue, value) {
    super[attributeChanged](name, oldValue, value);
    if (name === 'src') this[childrenChanged]();
  }
}

/**
 * Fires `load` or `error` at an element once its resource has come. That holds back the window's load event.
 * @param {HTMLElement} element
 * @param {string} url
 * @param {() => boolean} finish False if the element no longer wants the resource.
 */
function loadResource(element, url, finish) {
  const { isForeign, resourceAt } = require('../urls');
  const { origin, bytes } = resourceAt(url);
  if (isForeign(url)) unsupported(`loading <${element.localName}> from another origin`);
  loop.loadResource(() => finish() && fire(element, bytes ? 'load' : 'error'), origin);
}

class HTMLImageElement extends HTMLElement {
  /** @type {object | undefined} */
  #request;

  get complete() {
    return this.#request === undefined;
  }

  /** @type {AttributeSteps} */
  [attributeChanged](name, oldValue, value) {
    super[attributeChanged](name, oldValue, value);
    if (name !== 'src') return;
    const request = (this.#request = value === null ? undefined : {});
    if (value === null) return;
    loadResource(this, value, () => {
      if (this.#request !== request) return false;
      this.#request = undefined;
      return true;
    });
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

class HTMLTemplateElement extends HTMLElement {
  /** @param {string} localName */
  constructor(localName) {
    super(localName);
    this[links].content = new DocumentFragment();
  }

  get content() {
    return this[links].content;
  }

  [shallowCopy]() {
    const copy = super[shallowCopy]();
    copy[links].content = this.content.cloneNode(true);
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
    loop.queueTask(
      TaskSource.dom,
      () => {
        if (this.#pending !== pending) return;
        this.#pending = undefined;
        fire(this, new (require('../events').ToggleEvent)('toggle', { ...pending, newState }));
      },
      'toggle',
    );
  }
}

class HTMLDialogElement extends HTMLElement {}

class HTMLCanvasElement extends HTMLElement {}

reflect(HTMLScriptElement, { texts: ['src', 'type'], flags: ['defer', 'noModule'] });
reflect(HTMLImageElement, { texts: ['src', 'alt'] });
reflect(HTMLLinkElement, { texts: ['href', 'rel'] });
reflect(HTMLDetailsElement, { flags: ['open'] });
refuseMembers(HTMLImageElement.prototype, 'HTMLImageElement', [
  'decode',
  'naturalWidth',
  'naturalHeight',
  'srcset',
  'loading',
]);
refuseMembers(HTMLDialogElement.prototype, 'HTMLDialogElement', ['open', 'show', 'showModal', 'close']);
refuseMembers(HTMLCanvasElement.prototype, 'HTMLCanvasElement', ['getContext', 'toBlob', 'toDataURL']);

const classOf = {
  script: HTMLScriptElement,
  img: HTMLImageElement,
  template: HTMLTemplateElement,
  details: HTMLDetailsElement,
  dialog: HTMLDialogElement,
  link: HTMLLinkElement,
  canvas: HTMLCanvasElement,
};

module.exports = {
  HTMLDetailsElement, HTMLDialogElement, HTMLImageElement, HTMLScriptElement, HTMLTemplateElement, Image, classOf,
};
