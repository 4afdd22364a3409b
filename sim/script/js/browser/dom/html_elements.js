// @globals HTMLBodyElement HTMLBRElement HTMLDivElement HTMLHeadElement HTMLHeadingElement HTMLHRElement
// @globals HTMLHtmlElement HTMLLIElement HTMLOListElement HTMLParagraphElement HTMLPreElement HTMLSpanElement
// @globals HTMLTableCellElement HTMLTableElement HTMLTableRowElement HTMLTableSectionElement HTMLUListElement
// Which class each tag has.
'use strict';

const { domError, refuseMembers } = require('../refusals');
const { customization } = require('./element');
const { HTMLElement } = require('./html_element');
const { links } = require('./tree');

const controlTags = new Set(['a', 'button', 'input', 'textarea', 'select', 'option', 'label', 'fieldset', 'form']);
const activeTags = new Set(['script', 'img', 'template', 'details', 'dialog', 'link', 'style', 'canvas']);
/** These would load or play something, and queue tasks for it. */
const unmodelledTags = new Set(['iframe', 'frame', 'object', 'embed', 'video', 'audio']);

/** The tags of each class that adds nothing but its name. */
const plainKinds = {
  Body: 'body', BR: 'br', Div: 'div', Head: 'head', Heading: 'h1 h2 h3 h4 h5 h6', HR: 'hr', Html: 'html', LI: 'li',
  OList: 'ol', Paragraph: 'p', Pre: 'pre', Span: 'span', Table: 'table', TableCell: 'td th', TableRow: 'tr',
  TableSection: 'thead tbody tfoot', UList: 'ul',
};
const tableMembers = ['rows', 'insertRow', 'deleteRow', 'cells', 'insertCell', 'deleteCell', 'tBodies', 'createTBody'];

/** @type {Record<string, typeof HTMLElement>} By name. */
const plainClasses = {};
/** @type {Map<string, typeof HTMLElement>} By tag. */
const classOfTag = new Map();
for (const [kind, tags] of Object.entries(plainKinds)) {
  const name = `HTML${kind}Element`;
  const Kind = (plainClasses[name] = Object.defineProperty(class extends HTMLElement {}, 'name', { value: name }));
  if (kind.startsWith('Table')) refuseMembers(Kind.prototype, name, tableMembers);
  for (const tag of tags.split(' ')) classOfTag.set(tag, Kind);
}

/** @param {string} name */
function classOf(name) {
  if (unmodelledTags.has(name)) unsupported(`the <${name}> element`);
  if (controlTags.has(name)) return require('./controls').classOf[name];
  return activeTags.has(name) ? require('./active_elements').classOf[name] : HTMLElement;
}

/**
 * An element that is not a custom one, or not yet.
 * @type {(name: string, isInert?: boolean) => any}
 */
function createPlainElement(name, isInert = false) {
  const element = new (classOfTag.get(name) ?? classOf(name))(name);
  element[links].isInert = isInert;
  return element;
}

/**
 * @param {string} tag
 * @returns {any}
 */
function createElement(tag) {
  if (classOfTag.has(tag)) return createPlainElement(tag);
  if (!/^[a-z][^\s/>]*$/i.test(tag)) throw domError(`'${tag}' is not a valid tag name.`, 'InvalidCharacterError');
  const name = tag.toLowerCase();
  return customization.hooks?.create(name) ?? createPlainElement(name);
}

module.exports = { ...plainClasses, createElement, createPlainElement };
