'use strict';

const { readyStates } = require('../constants');
const { exposeTarget } = require('../handlers');
const { facts, include, refuse } = require('../interfaces');
const { nextOnPath } = require('../listeners');
const { createElement } = require('./element_classes');
const { Node } = require('./node');
const { DocumentFragment, liveElements, parentMembers, rootMembers, searchMembers } = require('./parents');
const { Comment, Text } = require('./text');
const {
  adopt, childrenOf, clone, detach, documentState, elementsIn, isElement, links, nodeTypes, settle,
} = require('./tree');

const page = binding('page');

/** @type {Map<string, string>} */
const cookies = new Map();

class Document extends Node {
  constructor() {
    super(nodeTypes.DOCUMENT_NODE);
  }

  get nodeName() {
    return '#document';
  }

  get textContent() {
    return null;
  }

  get documentElement() {
    return childrenOf(this).find(isElement) ?? null;
  }

  get doctype() {
    return childrenOf(this).find(({ nodeType }) => nodeType === nodeTypes.DOCUMENT_TYPE_NODE) ?? null;
  }

  get compatMode() {
    if (this.doctype?.publicId) refuse('the mode of a page with an old doctype', 'use <!doctype html>');
    return this.doctype ? 'CSS1Compat' : 'BackCompat';
  }

  get cookie() {
    return Array.from(cookies, (pair) => pair.join('=')).join('; ');
  }

  set cookie(text) {
    const [, name, value, options] = /^\s*([^=;]+)=([^;]*)(.*)/s.exec(text) ?? [];
    if (!name || /;\s*(?!\s|path=\/\s*(?:;|$)|samesite|max-age=(?:0|\d{3,})\s*(?:;|$)|$)/i.test(options)) {
      unsupported(`the cookie "${text}"`, 'give it a name, and no more than path=/, samesite and a long max-age');
    }
    if (/max-age=0/i.test(options)) cookies.delete(name);
    else cookies.set(name, value.trim());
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
    return this.#title?.textContent.trim() ?? '';
  }

  set title(text) {
    (this.#title ?? this.head.appendChild(createElement('title'))).textContent = text;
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
    return require('../urls').address.href;
  }

  get documentURI() {
    return this.URL;
  }

  get forms() {
    return this.#allOf('form');
  }

  get images() {
    return this.#allOf('img');
  }

  get scripts() {
    return this.#allOf('script');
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
    return createElement(`${tag}`.toLowerCase());
  }

  /** @type {(namespace: string | null, name: string) => unknown} */
  createElementNS(namespace, name) {
    if (`${name}`.includes(':')) refuse('an element with a prefix', 'leave the prefix out');
    return createElement(`${name}`, namespace || null);
  }

  /** @param {string} text */
  createTextNode(text) {
    return new Text(`${text}`);
  }

  /** @param {string} text */
  createComment(text) {
    return new Comment(`${text}`);
  }

  /** @param {string} kind */
  createEvent(kind) {
    return require('../events').createEvent(`${kind}`);
  }

  createDocumentFragment() {
    return new DocumentFragment();
  }

  /** @type {(node: Node, deep?: boolean) => unknown} */
  importNode(node, deep) {
    return clone(node, Boolean(deep), false);
  }

  /** @param {Node} node */
  adoptNode(node) {
    settle(detach(node));
    if (node[links].isInert) adopt(node, false);
    return node;
  }

  /** @param {string} type */
  [nextOnPath](type) {
    return type === 'load' ? null : globalThis;
  }

  /** @param {string} tag */
  #allOf(tag) {
    return liveElements(() => elementsIn(this).filter(({ localName }) => localName === tag));
  }

  get #title() {
    return elementsIn(this).find(({ tagName }) => tagName === 'TITLE');
  }

  /** @param {string} name */
  #part(name) {
    let child = this.documentElement?.[links].first;
    while (child && child[links].localName !== name) child = child[links].next;
    return child ?? null;
  }
}

class HTMLDocument extends Document {}

include(Document, parentMembers, rootMembers, searchMembers);
exposeTarget(HTMLDocument);
exposeTarget(Document, facts({
  defaultView: globalThis, hidden: false, visibilityState: 'visible', webkitHidden: false, referrer: '',
  characterSet: 'UTF-8', charset: 'UTF-8', contentType: 'text/html', domain: 'localhost', designMode: 'off',
  prerendering: false, wasDiscarded: false, fullscreenElement: null, pointerLockElement: null,
}));

module.exports = { Document, HTMLDocument };
