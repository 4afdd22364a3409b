// From parsed HTML to nodes, and from nodes to HTML.
'use strict';

const { changeAttribute, customization } = require('./element');
const { createPlainElement } = require('./html_elements');
const { DocumentFragment, isElement } = require('./parents');
const { Comment, Text } = require('./text');
const { childrenOf, links, nodeTypes, plant } = require('./tree');

const voidTags = /^(?:area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/;
const escapes = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', '\u00A0': '&nbsp;' };

/** @type {(node: any) => any} Where a node keeps what markup puts inside it. */
const holderOf = (node) => node[links].content ?? node;

/**
 * @param {ParsedNode} parsed
 * @param {(name: string) => any} makeElement
 */
function createParsed({ name, text, attributes }, makeElement) {
  if (name.startsWith('#')) return name === '#text' ? new Text(text) : new Comment(text);
  const element = makeElement(name);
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
  const made = [];
  for (const parsed of binding('page').parseFragment(text, context.localName ?? 'body')) {
    const parent = holderOf(made[parsed.parent] ?? fragment);
    const { isInert } = parent[links];
    const node = createParsed(parsed, (name) => createPlainElement(name, isInert));
    // A script in a fragment never runs.
    Object.assign(node[links], { isInert, hasStarted: true });
    made.push(plant(parent, node));
    if (upgradesAtOnce) customization.hooks?.mayUpgrade(node);
  }
  return fragment;
}

/** @type {(node: any) => string} */
const innerMarkupOf = (node) => childrenOf(holderOf(node)).map(markupOf).join('');

/** @type {(node: any) => string} */
function markupOf(node) {
  const escaped = (/** @type {string} */ text, /** @type {RegExp} */ pattern) =>
    text.replace(pattern, (mark) => escapes[mark]);
  if (node.nodeType === nodeTypes.COMMENT_NODE) return `<!--${node.data}-->`;
  if (!isElement(node))
    return /^(?:script|style)$/.test(node.parentNode?.localName) ? node.data : escaped(node.data, /[&<>\u00A0]/g);
  const attributes = node.attributes.map(({ name, value }) => ` ${name}="${escaped(value, /[&<>"\u00A0]/g)}"`).join('');
  const start = `<${node.localName}${attributes}>`;
  return voidTags.test(node.localName) ? start : `${start}${innerMarkupOf(node)}</${node.localName}>`;
}

module.exports = { createParsed, holderOf, innerMarkupOf, markupOf, parseFragment };
