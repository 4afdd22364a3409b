// @globals document Document
'use strict';

const { readyStates } = require('../constants');
const { defineHandlers, handledEvents } = require('../global_scope');
const { nextOnPath } = require('../listeners');
const { refuseMembers } = require('../refusals');
const { createElement } = require('./html_elements');
const { DocumentFragment, ParentNode, elementsIn } = require('./parents');
const { clone, links, newText, nodeTypes, place, plant } = require('./tree');

const page = binding('page');

/**
 * `pageScript` is the last that the loop ran, if it was a classic one, and `insertedScript` one running inside it.
 * @type {{ pageScript: any, insertedScript: any, focused: any }}
 */
const documentState = { pageScript: null, insertedScript: null, focused: null };

class Document extends ParentNode {
  nodeName = '#document';
  defaultView = globalThis;
  hidden = false;
  referrer = '';
  characterSet = 'UTF-8';
  visibilityState = 'visible';

  constructor() {
    super(nodeTypes.DOCUMENT_NODE);
  }

  get documentElement() {
    return this.firstElementChild;
  }

  get scrollingElement() {
    return this.documentElement;
  }

  get head() {
    return this.#part('head');
  }

  get body() {
    return this.#part('body');
  }

  get title() {
    return this.querySelector('title')?.textContent.trim() ?? '';
  }

  set title(text) {
    (this.querySelector('title') ?? this.head.appendChild(createElement('title'))).textContent = text;
  }

  get readyState() {
    return readyStates[page.readyState()];
  }

  get currentScript() {
    return documentState.insertedScript ?? (binding('loop').isRunningScript() ? documentState.pageScript : null);
  }

  get activeElement() {
    return documentState.focused ?? this.body;
  }

  get location() {
    return require('../location').location;
  }

  get URL() {
    return this.location.href;
  }

  get forms() {
    return this.getElementsByTagName('form');
  }

  get images() {
    return this.getElementsByTagName('img');
  }

  get scripts() {
    return this.getElementsByTagName('script');
  }

  /** @param {string} name */
  getElementsByName(name) {
    const isNamed = (/** @type {any} */ element) => element.getAttribute('name') === `${name}`;
    return require('./collections').liveList(() => elementsIn(this).filter(isNamed));
  }

  hasFocus() {
    return true;
  }

  /** @param {string} tag */
  createElement(tag) {
    return createElement(`${tag}`);
  }

  /** @param {string} text */
  createTextNode(text) {
    return newText(`${text}`);
  }

  /** @param {string} text */
  createComment(text) {
    return new (require('./text').Comment)(`${text}`);
  }

  /** @param {string} kind */
  createEvent(kind) {
    return require('../events').createEvent(`${kind}`);
  }

  createDocumentFragment() {
    return new DocumentFragment();
  }

  /** @type {(node: import('./tree').Node, deep?: boolean) => unknown} */
  importNode(node, deep) {
    return clone(node, Boolean(deep), false);
  }

  /** @param {string} type */
  [nextOnPath](type) {
    return type === 'load' ? null : globalThis;
  }

  /** @param {string} name */
  #part(name) {
    let child = this.documentElement?.[links].first;
    while (child && child[links].localName !== name) child = child[links].next;
    return child ?? null;
  }
}

defineHandlers(Document.prototype, [...handledEvents, 'readystatechange', 'visibilitychange']);
refuseMembers(Document.prototype, 'document', [
  'write', 'writeln', 'open', 'close', 'cookie', 'fonts', 'timeline', 'createElementNS',
  'createRange', 'createTreeWalker', 'elementFromPoint', 'execCommand', 'getAnimations', 'startViewTransition',
  'styleSheets', 'adoptedStyleSheets', 'implementation', 'adoptNode', 'all', 'createAttribute', 'createNodeIterator',
  'designMode', 'doctype', 'elementsFromPoint', 'evaluate', 'exitFullscreen', 'getSelection', 'lastModified', 'links',
]);

const document = new Document();

/** The page of a program that is only a script: an empty body with that script at its end. */
function makeEmptyPage() {
  const html = plant(document, createElement('html'));
  plant(html, createElement('head'));
  const script = plant(plant(html, createElement('body')), createElement('script'));
  script[links].hasStarted = page.kind() === 'script';
  if (script[links].hasStarted) return (documentState.pageScript = script);
  script[links].attributes.set('type', 'module');
  plant(script, document.createTextNode(page.text()))[place] = { line: page.firstLine(), column: 1 };
  return script;
}

const lastScript = page.kind() === 'html' ? undefined : makeEmptyPage();

module.exports = { Document, document, documentState, lastScript };
