// From parsed HTML to nodes.
'use strict';

const { namespaces } = require('../constants');
const { changeAttribute } = require('./attributes');
const { customization } = require('./element');
const { createPlainElement } = require('./element_classes');
const { DocumentFragment } = require('./parents');
const { Comment, DocumentType, Text } = require('./text');
const { links, plant } = require('./tree');

/** @type {(node: any) => any} Where a node keeps what markup puts inside it. */
const holderOf = (node) => node[links].content ?? node;

/**
 * @param {ParsedNode} parsed
 * @param {(name: string, namespace: string) => any} makeElement
 */
function createParsed({ name, namespace, text, attributes }, makeElement) {
  if (name === '#doctype') return new DocumentType(text, ...attributes);
  if (name.startsWith('#')) return name === '#text' ? new Text(text) : new Comment(text);
  const element = makeElement(name, namespaces[namespace]);
  for (let index = 0; index < attributes.length; index += 2) {
    changeAttribute(element, attributes[index], attributes[index + 1]);
  }
  return element;
}

/**
 * @param {string} text
 * @param {any} context The node that will hold the result.
 * @param {boolean} [upgradesAtOnce] If not, its custom elements wait until they enter the document.
 */
function parseFragment(text, context, upgradesAtOnce = true) {
  const fragment = new DocumentFragment();
  fragment[links].isInert = holderOf(context)[links].isInert;
  const { localName = 'body', namespace } = context[links];
  const foreignRoot = localName !== 'foreignObject' && [undefined, 'svg', 'math'][namespaces.indexOf(namespace)];
  const made = [];
  for (const parsed of binding('page').parseFragment(text, foreignRoot || localName)) {
    const parent = holderOf(made[parsed.parent] ?? fragment);
    const { isInert } = parent[links];
    const node = createParsed(parsed, (name, space) => createPlainElement(name, space, isInert));
    // A script in a fragment never runs.
    Object.assign(node[links], { isInert, hasStarted: true });
    made.push(plant(parent, node));
    if (upgradesAtOnce) customization.hooks?.mayUpgrade(node);
  }
  return fragment;
}

module.exports = { createParsed, holderOf, parseFragment };
