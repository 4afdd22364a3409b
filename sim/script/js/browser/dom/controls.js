// Buttons, text fields, checkboxes and radio buttons.
'use strict';

const { Event } = require('../event');
const { domError } = require('../errors');
const { include, refuse } = require('../interfaces');
const { activation, fire, refuseListening } = require('../listeners');
const { isDisabled, radioGroupOf } = require('./form_owners');
const { listedMembers, reset } = require('./forms');
const { HTMLElement, exposeElement } = require('./html_element');
const { isTextField, noteSelectionChange } = require('./selection');
const { links, noteRestyle, shallowCopy } = require('./tree');

/** @typedef {(isCanceled: boolean) => void} Activation */

const inputTypes = new Set(
  `hidden text search tel url email password date month week time datetime-local number range color checkbox radio file
  submit image reset button`.split(/\s+/),
);
/** Their `value` is the attribute. */
const buttonTypes = /^(?:hidden|submit|image|reset|button|checkbox|radio)$/;

/** @type {(control: any) => Activation} */
const pressButton = (control) => (isCanceled) => {
  if (isCanceled || isDisabled(control)) return;
  if (['popovertarget', 'commandfor'].some((name) => control.hasAttribute(name))) {
    refuse('a button with popovertarget or commandfor', 'open a <dialog> from a listener');
  }
  if (control.type === 'submit' || control.type === 'image') control.form?.requestSubmit(control);
  if (control.type === 'reset') control.form?.reset();
};

/** @type {(input: HTMLInputElement) => Activation} */
function checkBox(input) {
  const { checked, indeterminate } = input;
  const formerChoice = radioGroupOf(input).find((each) => each[links].checked ?? each.defaultChecked);
  // A framework may have put an accessor of its own on the element, which a browser does not call.
  setChecked(input, input.type === 'radio' || !checked);
  input[links].indeterminate = false;
  return (isCanceled) => {
    if (isCanceled) {
      setChecked(formerChoice ?? input, formerChoice !== undefined);
      input[links].indeterminate = indeterminate;
    } else if (input.isConnected && (input.type === 'checkbox' || !checked)) {
      fire(input, new Event('input', { bubbles: true, composed: true }));
      fire(input, new Event('change', { bubbles: true }));
    }
  };
}

/** @type {(input: any, isChecked: boolean) => void} */
function setChecked(input, isChecked) {
  if (isChecked) for (const other of radioGroupOf(input)) other[links].checked = false;
  input[links].checked = isChecked;
  noteRestyle();
}

/** @type {(input: HTMLInputElement, text: string) => string} https://html.spec.whatwg.org/#value-sanitization-algorithm */
function sanitized(input, text) {
  const { type } = input;
  const isNumber = /^-?(?:\d+|\d*\.\d+)(?:e[+-]?\d+)?$/i.test(text);
  if (type === 'number') return isNumber ? text : '';
  if (isTextField(input)) return (/^(?:url|email)$/.test(type) ? text.trim() : text).replace(/[\r\n]/g, '');
  if (type === 'range') {
    const numberIn = (/** @type {string} */ name, usual = 0) => Number(input.getAttribute(name) || usual);
    const [least, most, step] = [numberIn('min'), numberIn('max', 100), numberIn('step', 1)];
    const value = Math.max(least, Math.min(most, isNumber ? Number(text) : (least + most) / 2));
    if (Number.isInteger((value - least) / step)) return `${value}`;
  } else if (type === 'color') {
    if (/^(?:#[\da-f]{6})?$/i.test(text)) return text.toLowerCase() || '#000000';
  } else if (text === '' || (type === 'date' && new Date(text).toJSON()?.startsWith(`${text}T`))) {
    return text;
  }
  return refuse(`the value "${text}" of an <input type=${type}>`, 'use a text field');
}

const hasSelection = (/** @type {any} */ field) => isTextField(field) && !/^(?:email|number)$/.test(field.type);

/** @type {(field: any, start: number, end: number, isByValue?: boolean) => void} */
function select(field, start, end, isByValue) {
  const state = field[links];
  if (`${state.selection}` === `${[start, end]}`) return;
  state.selection = [start, end];
  if (!isByValue) refuseListening('select');
  if (!isByValue || state.hasBeenFocused || binding('loop').browser() !== 'firefox') noteSelectionChange(field);
}

/** @type {(field: any, text: string) => void} The cursor goes to the end of a new value. */
function setValue(field, text) {
  const state = field[links];
  const isNew = text !== (state.value ?? field.defaultValue);
  state.value = text;
  if (isNew && isTextField(field)) select(field, text.length, text.length, true);
}

/** @type {(field: any, index: number) => number | null} */
function selectionEdgeOf(field, index) {
  if (!hasSelection(field)) return null;
  const unknown = () => refuse('the place of the cursor after a click', 'set it with setSelectionRange first');
  return field[links].selection?.[index] ?? binding('engine').tentatively(unknown);
}

/** @type {Record<string | symbol, any> & ThisType<any>} */
const textMembers = {
  get selectionStart() {
    return selectionEdgeOf(this, 0);
  },
  set selectionStart(start) {
    this.setSelectionRange(start, Math.max(start ?? 0, this.selectionEnd));
  },
  get selectionEnd() {
    return selectionEdgeOf(this, 1);
  },
  set selectionEnd(end) {
    this.setSelectionRange(this.selectionStart, end);
  },
  setSelectionRange(start, end) {
    if (!hasSelection(this)) throw domError('This type of input does not support selection.', 'InvalidStateError');
    const last = Math.min(end >>> 0, this.value.length);
    select(this, Math.min(start >>> 0, last), last);
  },
  select() {
    if (!isTextField(this)) return;
    require('./focus').focus(this, false);
    select(this, 0, this.value.length);
  },
  [reset]() {
    Object.assign(this[links], { value: undefined, checked: undefined });
    noteRestyle();
  },
};

class TextControl extends HTMLElement {
  /** @param {string} localName */
  constructor(localName) {
    super(localName);
    this[links].selection = [0, 0];
  }

  /** @param {boolean} isInert */
  [shallowCopy](isInert) {
    const copy = super[shallowCopy](isInert);
    for (const name of ['value', 'checked']) copy[links][name] = this[links][name];
    return copy;
  }
}

class HTMLInputElement extends TextControl {
  get type() {
    const type = this.getAttribute('type')?.toLowerCase() ?? '';
    return inputTypes.has(type) ? type : 'text';
  }

  set type(type) {
    this.setAttribute('type', type);
  }

  get value() {
    const text = this.getAttribute('value');
    if (buttonTypes.test(this.type)) return text ?? (/^(?:checkbox|radio)$/.test(this.type) ? 'on' : '');
    return sanitized(this, this[links].value ?? text ?? '');
  }

  set value(text) {
    if (buttonTypes.test(this.type)) this.setAttribute('value', text ?? '');
    else setValue(this, text === null ? '' : `${text}`);
  }

  get valueAsNumber() {
    if (/^(?:date|month|week|time)/.test(this.type)) refuse('valueAsNumber of a date', 'use Date.parse on the value');
    return /^(?:number|range)$/.test(this.type) ? parseFloat(this.value) : NaN;
  }

  set valueAsNumber(number) {
    this.value = `${number}`;
  }

  /** @returns {boolean} */
  get checked() {
    return this[links].checked ?? this.hasAttribute('checked');
  }

  set checked(checked) {
    setChecked(this, Boolean(checked));
  }

  /** @returns {boolean} */
  get indeterminate() {
    return this[links].indeterminate ?? false;
  }

  set indeterminate(isIndeterminate) {
    this[links].indeterminate = Boolean(isIndeterminate);
  }

  [activation]() {
    return this.type === 'checkbox' || this.type === 'radio' ? checkBox(this) : pressButton(this);
  }
}

class HTMLTextAreaElement extends TextControl {
  get type() {
    return 'textarea';
  }

  get defaultValue() {
    return this.textContent;
  }

  set defaultValue(text) {
    this.textContent = text;
  }

  /** @returns {string} */
  get value() {
    return this[links].value ?? this.defaultValue;
  }

  set value(text) {
    setValue(this, text === null ? '' : `${text}`.replace(/\r\n?/g, '\n'));
  }
}

class HTMLButtonElement extends HTMLElement {
  get type() {
    return /^(?:reset|button)$/.exec(this.getAttribute('type')?.toLowerCase() ?? '')?.[0] ?? 'submit';
  }

  set type(type) {
    this.setAttribute('type', type);
  }

  [activation]() {
    return pressButton(this);
  }
}

for (const Kind of [HTMLInputElement, HTMLTextAreaElement]) include(exposeElement(Kind), listedMembers, textMembers);
include(exposeElement(HTMLButtonElement), listedMembers);

module.exports = { HTMLButtonElement, HTMLInputElement, HTMLTextAreaElement };
