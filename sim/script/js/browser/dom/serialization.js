// From nodes to HTML, and to the text that they show.
'use strict';

const { refuse } = require('../interfaces');
const { settledAttributesOf } = require('./attributes');
const { childrenOf, isElement, links, nodeTypes } = require('./tree');

const voidTags = /^(?:area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/;
const rawTags = /^(?:script|style|noscript)$/;
const escapes = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', '\u00A0': '&nbsp;' };

/** @type {(text: string, pattern: RegExp) => string} */
const escaped = (text, pattern) => text.replace(pattern, (mark) => escapes[mark]);

/** @type {(node: any) => string} */
const innerMarkupOf = (node) => childrenOf(node[links].content ?? node).map(markupOf).join('');

/** @type {(node: any) => string} */
function markupOf(node) {
  const { nodeType, data, parent, localName } = node[links];
  if (nodeType === nodeTypes.COMMENT_NODE) return `<!--${data}-->`;
  if (!isElement(node)) return rawTags.test(parent?.localName) ? data : escaped(data, /[&<>\u00A0]/g);
  const attributes = settledAttributesOf(node);
  const pairs = Array.from(attributes, ([name, value]) => ` ${name}="${escaped(value, /[&<>"\u00A0]/g)}"`);
  const start = `<${localName}${pairs.join('')}>`;
  return voidTags.test(localName) ? start : `${start}${innerMarkupOf(node)}</${localName}>`;
}

/** In the text below, these stand for a space that may collapse, and for one and two line breaks that may merge. */
const [gap, blockEdge, paragraphEdge] = ['\uFDD0', '\uFDD1', '\uFDD2'];

/** @type {(parent: any) => string} */
function shownTextIn(parent) {
  const { cascadedStyleOf, inheritedValueOf, isRendered } = require('./cascade');
  const unmodelled = ['text-transform', 'white-space', 'visibility'].find((name) => inheritedValueOf(parent, name));
  if (unmodelled || /^(?:table|tbody|tr|select|details)$/.test(parent.localName)) {
    refuse(`innerText with ${unmodelled ?? `<${parent.localName}>`}`, 'use textContent');
  }
  const keepsSpaces = parent.closest('pre') !== null;
  const hasItems = /flex|grid/.test(cascadedStyleOf(parent).get('display') ?? '');
  const pieces = childrenOf(parent).map((node) => {
    if (node.nodeType === nodeTypes.TEXT_NODE) return keepsSpaces ? node.data : node.data.replace(/[ \t\n]+/g, gap);
    if (!isElement(node) || !isRendered(node) || node.localName === 'textarea') return '';
    if (node.localName === 'br') return '\n';
    const display = cascadedStyleOf(node).get('display') ?? '';
    const edge = node.localName === 'p' ? paragraphEdge : hasItems || !display.startsWith('inline') ? blockEdge : '';
    const text = shownTextIn(node);
    return edge + (display === 'inline' ? text : text.replace(/^\uFDD0+|\uFDD0+$/g, '')) + edge;
  });
  return pieces.join('');
}

/** @type {(element: any) => string} https://html.spec.whatwg.org/#get-the-text-steps */
function innerTextOf(element) {
  if (!require('./cascade').isRendered(element)) return element.textContent;
  return shownTextIn(element)
    .replace(/^[\uFDD0-\uFDD2]+|[\uFDD0-\uFDD2]+$|\uFDD0+(?=\n)|(?<=\n)\uFDD0+/g, '')
    .replace(/[\uFDD0-\uFDD2]+/g, (run) =>
      run.includes(paragraphEdge) ? '\n\n' : run.includes(blockEdge) ? '\n' : ' ',
    );
}

module.exports = { innerMarkupOf, innerTextOf, markupOf };
