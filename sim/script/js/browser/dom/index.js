// @globals document customElements CustomElementRegistry Image Option
// The way into the DOM: makes the page's document, and hands out the classes of nodes.
'use strict';

const { standInClass } = require('../interfaces');
const { Document, HTMLDocument } = require('./document');
const { Attr } = require('./element');
const { createElement, createPlainElement, elementClass } = require('./element_classes');
const { Node } = require('./node');
const { DocumentFragment } = require('./parents');
const { CharacterData, Comment, DocumentType, Text } = require('./text');
const { documentState, factory, links, place, plant } = require('./tree');

const page = binding('page');

/** @type {any} */
const document = (documentState.document = new HTMLDocument());
factory.text = (data) => new Text(data);
factory.element = createPlainElement;
factory.fragment = (...values) => require('./markup').parseFragment(...values);

/** The page of a program that is only a script: an empty body with that script at its end. */
function makeEmptyPage() {
  plant(document, new DocumentType());
  const html = plant(document, createElement('html'));
  plant(html, createElement('head'));
  const script = plant(plant(html, createElement('body')), createElement('script'));
  script[links].hasStarted = page.kind() === 'script';
  if (script[links].hasStarted) return (documentState.pageScript = script);
  script[links].attributes.set('type', 'module');
  plant(script, new Text(page.text()))[place] = { line: page.firstLine(), column: 1 };
  return script;
}

const classes = { Attr, CharacterData, Comment, Document, DocumentFragment, DocumentType, HTMLDocument, Node, Text };

/** @param {string} name That of Node, or of an interface that inherits from it. */
const interfaceNamed = (name) => classes[name] ?? (name.endsWith('Element') ? elementClass(name) : standInClass(name));

/**
 * @param {string} name
 * @param {string} tag
 * @param {string[]} properties Those that its arguments set.
 */
function legacyConstructor(name, tag, properties) {
  const construct = function (/** @type {unknown[]} */ ...values) {
    const element = createElement(tag);
    properties.forEach((key, index) => values[index] !== undefined && (element[key] = values[index]));
    return element;
  };
  construct.prototype = elementClass(`HTML${name}Element`).prototype;
  return Object.defineProperty(construct, 'name', { value: name });
}

module.exports = {
  document,
  interfaceNamed,
  lastScript: page.kind() === 'html' ? undefined : makeEmptyPage(),
  get customElements() {
    return require('./custom_elements').customElements;
  },
  get CustomElementRegistry() {
    return require('./custom_elements').CustomElementRegistry;
  },
  get Image() {
    return legacyConstructor('Image', 'img', ['width', 'height']);
  },
  get Option() {
    return legacyConstructor('Option', 'option', ['text', 'value', 'defaultSelected', 'selected']);
  },
};
