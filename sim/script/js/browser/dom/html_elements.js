// Which class each tag has.
'use strict';

const { domError } = require('../refusals');
const { HTMLElement, customization } = require('./html_element');

const controlTags = new Set(['a', 'button', 'input', 'textarea', 'select', 'option', 'label', 'form']);
const activeTags = new Set(['script', 'img', 'template', 'details', 'dialog', 'link', 'canvas']);
/** These would load or play something, and queue tasks for it. */
const unmodelledTags = new Set(['iframe', 'frame', 'object', 'embed', 'video', 'audio']);

/**
 * @param {string} tag
 * @returns {any}
 */
function createElement(tag) {
  if (!/^[a-z][^\s/>]*$/i.test(tag)) throw domError(`'${tag}' is not a valid tag name.`, 'InvalidCharacterError');
  const name = tag.toLowerCase();
  if (unmodelledTags.has(name)) unsupported(`the <${name}> element`);
  if (controlTags.has(name)) return new (require('./controls').classOf[name])(name);
  if (activeTags.has(name)) return new (require('./active_elements').classOf[name])(name);
  return customization.hooks?.create(name) ?? new HTMLElement(name);
}

module.exports = { createElement };
