// @globals FormData
// Forms, labels and links.
'use strict';

const { Event } = require('../event');
const { expose, include, refuse } = require('../interfaces');
const { activation, fire, refuseListening } = require('../listeners');
const { attributeChanged, exposeName } = require('./attributes');
const { controlsOf, formOf, isControl, isDisabled, namedBy } = require('./form_owners');
const { HTMLElement, click, exposeElement } = require('./html_element');
const { findElement } = require('./tree');

/** A method of a control, which gives it back its default value. */
const reset = Symbol('reset');

/** @type {(control: any) => boolean} Whether a browser might find its value invalid. */
function mayBeInvalid(control) {
  if (!isControl(control) || isDisabled(control)) return false;
  const isEmpty = /^(?:checkbox|radio)$/.test(control.type) ? !control.checked : control.value === '';
  if (isEmpty) return control.required === true;
  const isPlainAddress = control.type === 'email' && /^[\w.+-]+@[a-z\d]+(?:\.[a-z\d]+)*$/i.test(control.value);
  return control.matches(`[pattern], [min], [max], [step], [type=url]${isPlainAddress ? '' : ', [type=email]'}`) ||
    (control.type === 'number' && !Number.isInteger(control.valueAsNumber));
}

class HTMLFormElement extends HTMLElement {
  #isSubmitting = false;
  #isResetting = false;

  get elements() {
    return require('./form_controls').elementsOf(this);
  }

  get length() {
    return this.elements.length;
  }

  /** @param {HTMLElement | null} [submitter] */
  requestSubmit(submitter = null) {
    if (!this.isConnected || this.#isSubmitting) return;
    const isChecked = !this.hasAttribute('novalidate') && !submitter?.hasAttribute('formnovalidate');
    if (isChecked && controlsOf(this).some(mayBeInvalid)) refuse('form validation');
    const fields = { bubbles: true, cancelable: true, submitter };
    this.#isSubmitting = true;
    const goesAhead = fire(this, require('../events').newEvent('SubmitEvent', 'submit', fields));
    this.#isSubmitting = false;
    if (goesAhead) this.#send(submitter);
  }

  submit() {
    this.#send(null);
  }

  reset() {
    if (this.#isResetting) return;
    this.#isResetting = true;
    const goesAhead = fire(this, new Event('reset', { bubbles: true, cancelable: true }));
    this.#isResetting = false;
    if (goesAhead) for (const control of controlsOf(this)) control[reset]?.();
  }

  /** @param {HTMLElement | null} submitter */
  #send(submitter) {
    if (!this.isConnected) return;
    const method = submitter?.getAttribute('formmethod') ?? this.getAttribute('method');
    if (method?.toLowerCase() !== 'dialog') refuse('leaving the page by submitting a form');
    refuseListening('formdata');
    /** @type {any} */ (this.closest('dialog'))?.close(submitter?.getAttribute('value') ?? undefined);
  }
}

/** @type {Record<string | symbol, any> & ThisType<any>} Those of the elements that a form lists. */
const listedMembers = {
  get form() {
    return formOf(this);
  },

  /** @type {(name: string, oldValue: string | null, value: string | null) => void} */
  [attributeChanged](name, oldValue, value) {
    HTMLElement.prototype[attributeChanged].call(this, name, oldValue, value);
    if (name !== 'name' && name !== 'id') return;
    exposeName(HTMLFormElement.prototype, value, (form) => require('./form_controls').controlNamed(form, `${value}`));
  },
};

class HTMLFieldSetElement extends HTMLElement {
  get type() {
    return 'fieldset';
  }
}

class HTMLLabelElement extends HTMLElement {
  get control() {
    const isLabelable = (/** @type {any} */ element) => element && isControl(element) && element.type !== 'hidden';
    if (!this.hasAttribute('for')) return findElement(this, isLabelable);
    return [namedBy(this, 'for')].find(isLabelable) ?? null;
  }

  /** @type {(target: object, event: any) => (isCanceled: boolean) => void} */
  [activation](target, event) {
    return (isCanceled) => {
      const { control } = this;
      if (isCanceled || !control || control.contains(target)) return;
      control.focus();
      click(control, event.isTrusted);
    };
  }
}

class HTMLAnchorElement extends HTMLElement {
  get text() {
    return this.textContent;
  }

  set text(text) {
    this.textContent = text;
  }

  toString() {
    return this['href'];
  }

  [activation]() {
    if (!this.hasAttribute('href')) return undefined;
    return (/** @type {boolean} */ isCanceled) => isCanceled || require('../location').followLink(`${this}`);
  }
}

for (const part of 'origin protocol username password host hostname port pathname search hash'.split(' ')) {
  Object.defineProperty(HTMLAnchorElement.prototype, part, {
    get() {
      return require('whatwg-url').URL.parse(this.href)?.[part] ?? (part === 'protocol' ? ':' : '');
    },
    set(value) {
      const url = require('whatwg-url').URL.parse(this.href);
      if (url) this.href = Object.assign(url, { [part]: value }).href;
    },
    configurable: true,
  });
}

/** Its values are strings. */
class FormData {
  #entries = new (require('whatwg-url').URLSearchParams)();

  static {
    for (const name of ['append', 'delete', 'entries', 'get', 'getAll', 'has', 'keys', 'set', 'values']) {
      this.prototype[name] = /** @this {FormData} */ function (/** @type {unknown[]} */ ...values) {
        if (Object(values[1]) === values[1]) refuse('a file in a FormData', 'send its text');
        return this.#entries[name](...values);
      };
    }
  }

  /**
   * @param {HTMLFormElement} [form]
   * @param {HTMLElement} [submitter]
   */
  constructor(form, submitter) {
    if (form) refuseListening('formdata');
    for (const control of form ? controlsOf(form) : []) {
      const { localName, name, type } = control;
      const isOff = /^(?:submit|reset|button|image)$/.test(type)
        ? control !== submitter
        : /^(?:checkbox|radio)$/.test(type) && !control.checked;
      if (!name || !isControl(control) || isDisabled(control) || isOff) continue;
      if (type === 'file') refuse('a file in a FormData', 'take the name off the field');
      const holders = localName === 'select' ? control.selectedOptions : [control];
      for (const { value } of holders) this.#entries.append(name, value);
    }
  }

  /** @param {(value: string, name: string, data: FormData) => void} visit */
  forEach(visit) {
    for (const [name, value] of this.#entries) visit(value, name, this);
  }

  [Symbol.iterator]() {
    return this.#entries.entries();
  }
}

include(HTMLFieldSetElement, listedMembers);
[HTMLAnchorElement, HTMLFieldSetElement, HTMLFormElement, HTMLLabelElement].forEach((Kind) => exposeElement(Kind));

module.exports = {
  FormData: expose(FormData), HTMLAnchorElement, HTMLFieldSetElement, HTMLFormElement, HTMLLabelElement, listedMembers,
  reset,
};
