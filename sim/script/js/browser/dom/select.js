// <select> and its options.
'use strict';

const { include } = require('../interfaces');
const { listedMembers, reset } = require('./forms');
const { HTMLElement, exposeElement } = require('./html_element');
const { liveElements } = require('./parents');
const { elementsIn, links, noteRestyle } = require('./tree');

/** @type {(select: any) => any[]} */
const optionsOf = (select) => elementsIn(select).filter(({ localName }) => localName === 'option');

/**
 * https://html.spec.whatwg.org/#selectedness-setting-algorithm
 * @type {(select: any) => any[]}
 */
function chosenIn(select) {
  const options = optionsOf(select);
  const chosen = options.filter((option) => option[links].selected ?? option.defaultSelected);
  if (select.multiple) return chosen;
  if (chosen.length > 0 || select.size > 1 || select[links].emptyAmong === options.length) return chosen.slice(-1);
  return options.filter(({ disabled }) => !disabled).slice(0, 1);
}

/** @type {(select: any, chosen: unknown) => void} With no option chosen, it stays empty until its options change. */
function chooseOnly(select, chosen) {
  const options = optionsOf(select);
  for (const option of options) option[links].selected = option === chosen;
  select[links].emptyAmong = chosen ? undefined : options.length;
  noteRestyle();
}

class HTMLSelectElement extends HTMLElement {
  get type() {
    return this.hasAttribute('multiple') ? 'select-multiple' : 'select-one';
  }

  get options() {
    return liveElements(() => optionsOf(this));
  }

  get length() {
    return optionsOf(this).length;
  }

  get selectedOptions() {
    return liveElements(() => chosenIn(this));
  }

  get selectedIndex() {
    return optionsOf(this).indexOf(chosenIn(this)[0]);
  }

  set selectedIndex(index) {
    chooseOnly(this, optionsOf(this)[index]);
  }

  get value() {
    return chosenIn(this)[0]?.value ?? '';
  }

  set value(text) {
    chooseOnly(this, optionsOf(this).find(({ value }) => value === `${text}`));
  }

  /** @param {number} [index] */
  remove(index) {
    const node = index === undefined ? this : optionsOf(this)[index];
    node?.parentNode?.removeChild(node);
  }

  [reset]() {
    for (const option of optionsOf(this)) option[links].selected = undefined;
    this[links].emptyAmong = undefined;
    noteRestyle();
  }
}

class HTMLOptionElement extends HTMLElement {
  get text() {
    return this.textContent.trim().replace(/\s+/g, ' ');
  }

  set text(text) {
    this.textContent = text;
  }

  get value() {
    return this.getAttribute('value') ?? this.text;
  }

  set value(text) {
    this.setAttribute('value', text);
  }

  get label() {
    return this.getAttribute('label') ?? this.text;
  }

  set label(text) {
    this.setAttribute('label', text);
  }

  get index() {
    return Math.max(0, optionsOf(this.closest('select') ?? this).indexOf(this));
  }

  /** @returns {boolean} */
  get selected() {
    const select = this.closest('select');
    return select ? chosenIn(select).includes(this) : (this[links].selected ?? this.hasAttribute('selected'));
  }

  set selected(isSelected) {
    const select = this.closest('select');
    if (isSelected && select && !select.hasAttribute('multiple')) chooseOnly(select, this);
    this[links].selected = Boolean(isSelected);
    noteRestyle();
  }
}

include(exposeElement(HTMLSelectElement), listedMembers);

module.exports = { HTMLOptionElement: exposeElement(HTMLOptionElement), HTMLSelectElement };
