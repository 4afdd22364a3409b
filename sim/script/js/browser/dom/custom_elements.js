// Autonomous custom elements: https://html.spec.whatwg.org/#custom-elements
'use strict';

const { domError } = require('../errors');
const { expose, refuse } = require('../interfaces');
const { customization } = require('./element');
const { HTMLElement } = require('./html_element');
const { documentState, links, settle, subtreeOf, treeState, watchers } = require('./tree');

/** @type {Map<string, any>} */
const classes = new Map();
/** @type {Map<string, PromiseWithResolvers<Function>>} */
const awaited = new Map();
/** @type {HTMLElement | undefined} */
let upgrading;
/** @type {any[]} The elements that the present call has given reactions. */
let reacting = [];

const nameOf = (/** @type {Function} */ Kind) => [...classes].find(([, each]) => each === Kind)?.[0];

/** @param {() => void} step One that may run the program's code, whose changes are not the parser's. */
function outsideParser(step) {
  const wasParsing = treeState.isParsing;
  treeState.isParsing = false;
  step();
  treeState.isParsing = wasParsing;
}

/**
 * Calls the program's code, whose errors are reported and stop nothing.
 * @param {Function} method
 * @param {() => void} call
 */
function react(method, call) {
  outsideParser(() => binding('loop').invoke(Object.assign(call, { standsFor: method }), 'custom element'));
}

/** @type {(element: any, reaction: () => void) => void} */
function enqueue(element, reaction) {
  (element[links].reactions ??= []).push(reaction);
  reacting.push(element);
}

/** Gives a function that runs all the reactions of those elements, an element at a time. */
function takeReactions() {
  const elements = reacting;
  reacting = [];
  return () => {
    for (const element of elements) {
      const { reactions } = element[links];
      while (reactions.length > 0) reactions.shift()();
    }
  };
}

/** @type {(element: any, callback: string, ...values: unknown[]) => void} */
function enqueueCallback(element, callback, ...values) {
  const method = classes.get(element.localName).prototype[callback];
  if (method) enqueue(element, () => react(method, () => method.apply(element, values)));
}

/** @type {(element: any, name: string, oldValue: string | null, value: string | null) => void} */
function enqueueAttribute(element, name, oldValue, value) {
  if (![...(classes.get(element.localName).observedAttributes ?? [])].includes(name)) return;
  enqueueCallback(element, 'attributeChangedCallback', name, oldValue, value, null);
}

/**
 * Runs an element's constructor, after which it is a custom one unless that or `check` throws.
 * @type {(element: any, check?: () => void) => void}
 */
function construct(element, check) {
  const Kind = classes.get(element.localName);
  element[links].isCustom = false;
  upgrading = element;
  react(Kind, () => {
    new Kind();
    check?.();
    element[links].isCustom = true;
  });
  upgrading = undefined;
}

/** @param {any} element */
function upgrade(element) {
  if (element[links].isCustom !== undefined) return;
  for (const [name, value] of element[links].attributes) enqueueAttribute(element, name, null, value);
  if (element.isConnected) enqueueCallback(element, 'connectedCallback');
  // They follow the constructor, whatever calls that makes.
  reacting = [];
  construct(element);
  if (!element[links].isCustom) element[links].reactions.length = 0;
}

/** @param {any} node */
function mayUpgrade(node) {
  const { localName, isInert, isCustom } = node[links];
  if (classes.has(localName) && !isInert && isCustom === undefined) enqueue(node, () => upgrade(node));
}

/**
 * For the constructor of HTMLElement: the element that is being upgraded, or the name of a new one, if any.
 * @param {Function} Kind
 * @returns {any}
 */
function elementBeingMade(Kind) {
  const name = nameOf(Kind);
  if (name === undefined) return undefined;
  const element = upgrading;
  upgrading = undefined;
  return element ? Object.setPrototypeOf(element, Kind.prototype) : name;
}

const hooks = {
  elementBeingMade,
  mayUpgrade,
  /** @param {string} name */
  create(name) {
    if (!classes.has(name)) return undefined;
    if (treeState.isParsing) outsideParser(binding('loop').checkpoint);
    const element = new HTMLElement(name);
    construct(element, () => {
      if (!element.hasChildNodes() && !element.hasAttributes()) return;
      throw domError('The result must not have children or attributes', 'NotSupportedError');
    });
    if (element[links].isCustom) return element;
    const failed = new HTMLElement(name);
    failed[links].isCustom = false;
    return failed;
  },
  /** @type {typeof enqueueAttribute} */
  attributeChanged: (element, ...change) => element[links].isCustom && enqueueAttribute(element, ...change),
  /** @param {object} element */
  connected(element) {
    if (element[links].isCustom) enqueueCallback(element, 'connectedCallback');
    else mayUpgrade(element);
  },
  /** @param {object} element */
  disconnected: (element) => element[links].isCustom && enqueueCallback(element, 'disconnectedCallback'),
};

class CustomElementRegistry {
  /** @type {(name: string, Kind: Function, options?: { extends?: string }) => void} */
  define(name, Kind, options) {
    if (options?.extends) refuse('a customized built-in element', 'extend HTMLElement, and put the built-in inside');
    if (!/^[a-z][^A-Z\s/>]*$/.test(name) || !name.includes('-')) {
      throw domError(`"${name}" is not a valid custom element name`, 'SyntaxError');
    }
    if (classes.has(name) || nameOf(Kind)) throw domError(`"${name}" has already been defined`, 'NotSupportedError');
    classes.set(name, Kind);
    customization.hooks = hooks;
    watchers.takeReactions = takeReactions;
    awaited.get(name)?.resolve(Kind);
    this.upgrade(documentState.document);
  }

  /** @param {string} name */
  get(name) {
    return classes.get(name);
  }

  /** @param {Function} Kind */
  getName(Kind) {
    return nameOf(Kind) ?? null;
  }

  /** @param {string} name */
  whenDefined(name) {
    if (classes.has(name)) return Promise.resolve(classes.get(name));
    if (!awaited.has(name)) awaited.set(name, Promise.withResolvers());
    return awaited.get(name)?.promise;
  }

  /** @param {import('./node').Node} root */
  upgrade(root) {
    subtreeOf(root).forEach(mayUpgrade);
    settle();
  }
}

module.exports = {
  CustomElementRegistry: expose(CustomElementRegistry), customElements: new CustomElementRegistry(), hooks,
};
