// @globals HTMLFormControlsCollection RadioNodeList
// A form's list of its controls, and how a name finds them.
'use strict';

const { expose } = require('../interfaces');
const { HTMLCollection, NodeList, hasName, liveList } = require('./collections');
const { controlsOf, formOf } = require('./form_owners');

/** @type {(list: any) => any[]} */
const radiosIn = (list) => [...list].filter(({ type }) => type === 'radio');

class RadioNodeList extends NodeList {
  get value() {
    return radiosIn(this).find(({ checked }) => checked)?.value ?? '';
  }

  set value(value) {
    const radio = radiosIn(this).find((each) => each.value === `${value}`);
    if (radio) radio.checked = true;
  }
}

class HTMLFormControlsCollection extends HTMLCollection {
  /** @param {string} name */
  namedItem(name) {
    const named = Array.prototype.filter.call(this, hasName(name));
    if (named.length < 2) return named[0] ?? null;
    const form = formOf(named[0]);
    return liveList(() => listedIn(form).filter(hasName(name)), RadioNodeList);
  }
}

/** @param {object} form */
const listedIn = (form) => controlsOf(form).filter(({ type }) => type !== 'image');

/** @param {object} form */
const elementsOf = (form) => liveList(() => listedIn(form), HTMLFormControlsCollection);

/** @type {WeakMap<object, Map<string, any>>} Each form's past names map. */
const pastNames = new WeakMap();

/** @type {(form: object, name: string) => unknown} A control keeps a name by which its form has once found it. */
function controlNamed(form, name) {
  const past = pastNames.get(form) ?? new Map();
  const found = elementsOf(form).namedItem(name);
  if (found && !(found instanceof RadioNodeList)) pastNames.set(form, past.set(name, found));
  return found ?? (past.has(name) && formOf(past.get(name)) === form ? past.get(name) : undefined);
}

expose(RadioNodeList);
expose(HTMLFormControlsCollection);

module.exports = { HTMLFormControlsCollection, RadioNodeList, controlNamed, elementsOf };
