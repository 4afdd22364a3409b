// @globals customElements
// Autonomous custom elements: https://html.spec.whatwg.org/#custom-elements
'use strict';

const { domError } = require('../refusals');
const { HTMLElement, customization } = require('./html_element');
const { links, subtreeOf, treeState } = require('./tree');

/** @type {Map<string, any>} */
const classes = new Map();
/** @type {Map<string, PromiseWithResolvers<Function>>} */
const awaited = new Map();
/** @type {HTMLElement | undefined} */
let upgrading;

const nameOf = (/** @type {Function} */ Kind) => [...classes].find(([, each]) => each === Kind)?.[0];

/**
 * Calls the program's code, whose errors are reported and stop nothing.
 * @param {Function | undefined} method
 * @param {() => void} call
 */
function react(method, call) {
  if (!method) return;
  const wasParsing = treeState.isParsing;
  treeState.isParsing = false;
  binding('loop').invoke(Object.assign(call, { standsFor: method }), 'custom element');
  treeState.isParsing = wasParsing;
}

/** @type {(element: any, callback: string, ...values: unknown[]) => void} */
function callBack(element, callback, ...values) {
  if (element[links].isCustom) react(element[callback], () => element[callback](...values));
}

/** @param {any} element */
function upgrade(element) {
  const Kind = classes.get(element.localName);
  if (!Kind || element[links].isCustom !== undefined) return;
  const { attributes, isConnected } = element;
  element[links].isCustom = false;
  upgrading = element;
  react(Kind, () => {
    new Kind();
    element[links].isCustom = true;
  });
  upgrading = undefined;
  for (const { name, value } of attributes) hooks.attributeChanged(element, name, null, value);
  if (isConnected) callBack(element, 'connectedCallback');
}

/**
 * For the constructor of HTMLElement: the element that is being upgraded, or the name of a new one.
 * @param {Function} Kind
 * @returns {any}
 */
function elementBeingMade(Kind) {
  const name = nameOf(Kind);
  if (name === undefined) throw new TypeError('Illegal constructor');
  const element = upgrading;
  upgrading = undefined;
  return element ? Object.setPrototypeOf(element, Kind.prototype) : name;
}

const hooks = {
  /** @param {string} name */
  create(name) {
    if (!classes.has(name)) return undefined;
    const element = new HTMLElement(name);
    upgrade(element);
    return element;
  },
  /** @type {(element: any, name: string, oldValue: string | null, value: string | null) => void} */
  attributeChanged(element, name, oldValue, value) {
    if (!element[links].isCustom || ![...(element.constructor.observedAttributes ?? [])].includes(name)) return;
    callBack(element, 'attributeChangedCallback', name, oldValue, value, null);
  },
  /** @param {object} element */
  connected: (element) => (element[links].isCustom ? callBack(element, 'connectedCallback') : upgrade(element)),
  /** @param {object} element */
  disconnected: (element) => callBack(element, 'disconnectedCallback'),
};

const customElements = {
  /** @type {(name: string, Kind: Function, options?: { extends?: string }) => void} */
  define(name, Kind, options) {
    if (options?.extends) unsupported('a customized built-in element');
    if (!/^[a-z][^A-Z\s/>]*$/.test(name) || !name.includes('-')) {
      throw domError(`"${name}" is not a valid custom element name`, 'SyntaxError');
    }
    if (classes.has(name) || nameOf(Kind)) throw domError(`"${name}" has already been defined`, 'NotSupportedError');
    classes.set(name, Kind);
    customization.hooks = hooks;
    awaited.get(name)?.resolve(Kind);
    subtreeOf(require('./document').document)
      .filter((node) => node.localName === name)
      .forEach(upgrade);
  },
  /** @param {string} name */
  get: (name) => classes.get(name),
  /** @param {string} name */
  whenDefined(name) {
    if (classes.has(name)) return Promise.resolve(classes.get(name));
    if (!awaited.has(name)) awaited.set(name, Promise.withResolvers());
    return awaited.get(name)?.promise;
  },
  /** @param {import('./tree').Node} root */
  upgrade: (root) => subtreeOf(root).forEach(upgrade),
};

module.exports = { customElements, elementBeingMade, hooks };
