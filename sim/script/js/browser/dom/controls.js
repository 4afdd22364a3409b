// @globals HTMLAnchorElement HTMLButtonElement HTMLInputElement HTMLTextAreaElement HTMLFormElement HTMLLabelElement
// @globals HTMLSelectElement
// Links, forms and their controls. ./activation has what a click does to them.
'use strict';

const { Event } = require('../../shared/event');
const { fire } = require('../listeners');
const { refuseMembers } = require('../refusals');
const { HTMLElement, reflect } = require('./html_element');
const { elementsIn } = require('./parents');

class HTMLAnchorElement extends HTMLElement {}

class Control extends HTMLElement {
  /** @type {string | undefined} */
  #value;

  get form() {
    const id = this.getAttribute('form');
    return id === null ? this.closest('form') : this.getRootNode().getElementById(id);
  }

  get value() {
    return this.#value ?? this.getAttribute('value') ?? (this.localName === 'textarea' ? this.textContent : '');
  }

  set value(text) {
    this.#value = `${text ?? ''}`;
  }

  get type() {
    return (
      this.getAttribute('type')?.toLowerCase() ?? { button: 'submit', input: 'text' }[this.localName] ?? this.localName
    );
  }

  set type(type) {
    this.setAttribute('type', type);
  }
}

class HTMLButtonElement extends Control {}
class HTMLTextAreaElement extends Control {}
class HTMLSelectElement extends Control {}

class HTMLInputElement extends Control {
  /** @type {boolean | undefined} */
  #checked;

  get checked() {
    return this.#checked ?? this.hasAttribute('checked');
  }

  set checked(checked) {
    if (checked) for (const other of radioGroupOf(this)) other.#checked = false;
    this.#checked = Boolean(checked);
  }
}

/** @type {(input: HTMLInputElement) => HTMLInputElement[]} */
function radioGroupOf(input) {
  const name = input.getAttribute('name');
  if (input.type !== 'radio' || !name) return [input];
  return elementsIn(input.getRootNode()).filter(
    (other) => other.type === 'radio' && other.getAttribute('name') === name && other.form === input.form,
  );
}

class HTMLLabelElement extends HTMLElement {
  get control() {
    const id = this.getAttribute('for');
    return id === null ? this.querySelector('input, button, select, textarea') : this.getRootNode().getElementById(id);
  }
}

/** The controls whose values a browser checks before it submits them. */
const constrained = '[required], [pattern], [min], [max], [step], [type=email], [type=url], [type=number]';

class HTMLFormElement extends HTMLElement {
  #isSubmitting = false;
  #isResetting = false;

  /** @param {HTMLElement | null} [submitter] */
  requestSubmit(submitter = null) {
    if (!this.isConnected || this.#isSubmitting) return;
    const mayFail = (/** @type {any} */ control) => control.required || control.value !== '';
    if (!this.hasAttribute('novalidate') && [...this.querySelectorAll(constrained)].some(mayFail)) {
      unsupported('form validation');
    }
    const { SubmitEvent } = require('../events');
    this.#isSubmitting = true;
    const goesAhead = fire(this, new SubmitEvent('submit', { bubbles: true, cancelable: true, submitter }));
    this.#isSubmitting = false;
    if (goesAhead) this.submit();
  }

  submit() {
    if (this.isConnected) unsupported('leaving the page by submitting a form');
  }

  reset() {
    if (this.#isResetting) return;
    this.#isResetting = true;
    const goesAhead = fire(this, new Event('reset', { bubbles: true, cancelable: true }));
    this.#isResetting = false;
    if (!goesAhead) return;
    for (const control of this.querySelectorAll('input, textarea')) {
      Object.assign(control, {
        value: control.getAttribute('value') ?? control.textContent,
        checked: control.hasAttribute('checked'),
      });
    }
  }
}

reflect(HTMLAnchorElement, { texts: ['href', 'target', 'rel'] });
reflect(Control, { texts: ['name', 'placeholder'], flags: ['disabled', 'required', 'readOnly'] });
reflect(HTMLInputElement, {
  texts: ['defaultValue', 'min', 'max', 'step', 'pattern'],
  flags: ['defaultChecked', 'multiple'],
  numbers: ['maxLength', 'minLength'],
});
reflect(HTMLLabelElement, { texts: ['htmlFor'] });
reflect(HTMLFormElement, { texts: ['name', 'action', 'method'], flags: ['noValidate'] });
refuseMembers(Control.prototype, 'HTMLInputElement', [
  'checkValidity', 'reportValidity', 'setCustomValidity', 'validity', 'validationMessage', 'select', 'selectionStart',
  'selectionEnd', 'setSelectionRange', 'setRangeText', 'files', 'labels', 'showPicker', 'stepUp', 'stepDown',
  'valueAsNumber', 'valueAsDate',
]);
refuseMembers(HTMLAnchorElement.prototype, 'HTMLAnchorElement', ['hash', 'host', 'origin', 'pathname', 'search']);
refuseMembers(HTMLSelectElement.prototype, 'HTMLSelectElement', [
  'value', 'options', 'selectedIndex', 'selectedOptions', 'add',
]);
refuseMembers(HTMLFormElement.prototype, 'HTMLFormElement', ['checkValidity', 'reportValidity', 'elements']);

const classOf = {
  a: HTMLAnchorElement,
  button: HTMLButtonElement,
  input: HTMLInputElement,
  textarea: HTMLTextAreaElement,
  select: HTMLSelectElement,
  option: Control,
  fieldset: Control,
  label: HTMLLabelElement,
  form: HTMLFormElement,
};

module.exports = {
  HTMLAnchorElement, HTMLButtonElement, HTMLFormElement, HTMLInputElement, HTMLLabelElement, HTMLSelectElement,
  HTMLTextAreaElement, classOf, radioGroupOf,
};
