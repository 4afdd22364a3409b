// From parsed HTML to nodes, and from nodes to HTML.
'use strict';

const { changeAttribute } = require('./element');
const { HTMLElement } = require('./html_element');
const { createElement } = require('./html_elements');
const { DocumentFragment, isElement } = require('./parents');
const { Comment, Text } = require('./text');
const { childrenOf, links, nodeTypes, place, plant } = require('./tree');

const voidTags = /^(?:area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/;
const escapes = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', '\u00A0': '&nbsp;' };

/**
 * @param {ParsedNode} parsed
 * @param {boolean} isInPage False in a fragment, whose custom elements wait to be upgraded.
 */
function createParsed({ name, text, attributes, line, column }, isInPage) {
  const Kind = { '#text': Text, '#comment': Comment }[name];
  const isCharacterData = name.startsWith('#');
  const node = isCharacterData
    ? new Kind(text)
    : !isInPage && name.includes('-')
      ? new HTMLElement(name)
      : createElement(name);
  if (isInPage) node[place] = { line, column };
  for (let index = 0; index < attributes.length; index += 2)
    changeAttribute(node, attributes[index], attributes[index + 1]);
  return node;
}

/**
 * @param {string} text
 * @param {any} context The node that will hold the result.
 */
function parseFragment(text, context) {
  const fragment = new DocumentFragment();
  const made = [];
  for (const parsed of binding('page').parseFragment(text, context.localName ?? 'body')) {
    const parent = made[parsed.parent] ?? fragment;
    const node = plant(parent[links].content ?? parent, createParsed(parsed, false));
    // A script in a fragment never runs.
    node[links].hasStarted = true;
    made.push(node);
  }
  return fragment;
}

/** @type {(node: any) => string} */
const innerMarkupOf = (node) =>
  childrenOf(node[links].content ?? node)
    .map(markupOf)
    .join('');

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

module.exports = { createParsed, innerMarkupOf, markupOf, parseFragment };
