// What controls are to their forms and fieldsets.
'use strict';

const { elementsIn, outward } = require('./tree');

const isControl = (/** @type {any} */ element) => /^(?:button|input|select|textarea)$/.test(element.localName);

/** @param {any} element */
const isDisabled = (element) =>
  isControl(element) &&
  (element.disabled ||
    outward(element).some(
      ({ localName, parentNode: outer }) => outer?.localName === 'fieldset' && outer.disabled && localName !== 'legend',
    ));

/** @type {(element: any, attribute: string) => any} The element that an attribute names by its id. */
const namedBy = (element, attribute) => element.getRootNode().getElementById?.(element.getAttribute(attribute)) ?? null;

/** @type {(control: any) => any} */
const formOf = (control) =>
  control.hasAttribute('form')
    ? namedBy(control, 'form')
    : (outward(control).find(({ localName }) => localName === 'form') ?? null);

/** @type {(form: any) => any[]} */
const controlsOf = (form) =>
  elementsIn(form.getRootNode()).filter(
    (each) => (isControl(each) || /^(?:fieldset|output)$/.test(each.localName)) && formOf(each) === form,
  );

/** @type {(input: any) => any[]} */
function radioGroupOf(input) {
  const name = input.getAttribute('name');
  if (input.type !== 'radio' || !name) return [input];
  const isRival = (/** @type {any} */ other) =>
    other.localName === 'input' && other.type === 'radio' && other.name === name && formOf(other) === formOf(input);
  return [input, ...elementsIn(input.getRootNode()).filter((other) => other !== input && isRival(other))];
}

module.exports = { controlsOf, formOf, isControl, isDisabled, namedBy, radioGroupOf };
