// Which class each tag has. One that adds only reflected attributes is made from the record.
'use strict';

const { namespaces } = require('../constants');
const { domError } = require('../errors');
const { parentOf, refuse, subclass } = require('../interfaces');
const { Element, customization } = require('./element');
const { HTMLElement, MathMLElement, SVGElement, exposeElement } = require('./html_element');
const { links } = require('./tree');

const [html, svg, mathMl] = namespaces;

/** @type {[RegExp, () => Record<string, any>][]} The classes that are written by hand, and their modules. */
const sources = [
  [/^HTML(?:Input|TextArea|Button)Element$/, () => require('./controls')],
  [/^HTML(?:Select|Option)Element$/, () => require('./select')],
  [/^HTML(?:Form|FieldSet|Label|Anchor)Element$/, () => require('./forms')],
  [/^HTML(?:Details|Dialog)Element$/, () => require('./toggles')],
  [
    /^(?:HTML(?:Script|Image|Template|Link|Style|Base|Meta|Media)|SVG(?:SVG|Graphics|Script))Element$/,
    () => require('./active_elements'),
  ],
];

/** @type {Map<string, any>} */
const classes = new Map([Element, HTMLElement, SVGElement, MathMLElement].map((Kind) => [Kind.name, Kind]));

/** @type {(name: string) => any} */
function elementClass(name) {
  if (!classes.has(name)) {
    const source = sources.find(([pattern]) => pattern.test(name));
    const parent = /** @type {string} */ (parentOf(name));
    classes.set(name, source ? source[1]()[name] : exposeElement(subclass(name, elementClass(parent))));
  }
  return classes.get(name);
}

/** @type {(name: string, namespace: string | null) => any} */
function classOfTag(name, namespace) {
  // These would load a page or a plug-in, and queue tasks for it.
  if (namespace === html && /^(?:i?frame|object|embed)$/.test(name)) refuse(`the <${name}> element`);
  const recorded = binding('interfaces').describe(namespace ?? '', name)?.slice(1, -1);
  const unknown = name.includes('-') ? 'HTMLElement' : 'HTMLUnknownElement';
  const others = { [html]: unknown, [svg]: 'SVGElement', [mathMl]: 'MathMLElement' };
  return elementClass(recorded ?? others[`${namespace}`] ?? 'Element');
}

/** @type {Map<string, any>} For the tags of HTML. Making a class takes a while, so the most usual are made at once. */
const classByTag = new Map(['div', 'p', 'span'].map((name) => [name, classOfTag(name, html)]));

/**
 * An element that is not a custom one, or not yet.
 * @type {(name: string, namespace: string | null, isInert?: boolean) => any}
 */
function createPlainElement(name, namespace, isInert = false) {
  const Kind = (namespace === html && classByTag.get(name)) || binding('work').waive(() => classOfTag(name, namespace));
  if (namespace === html) classByTag.set(name, Kind);
  const element = new Kind(name, namespace);
  element[links].isInert = isInert;
  return element;
}

/** @type {(name: string, namespace?: string | null) => any} */
function createElement(name, namespace = html) {
  if (!classByTag.has(name) && !/^[a-z][^\s/>]*$/i.test(name)) {
    throw domError(`'${name}' is not a valid tag name.`, 'InvalidCharacterError');
  }
  return (namespace === html && customization.hooks?.create(name)) || createPlainElement(name, namespace);
}

module.exports = { createElement, createPlainElement, elementClass };
