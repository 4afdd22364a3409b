// @globals HTMLElement
'use strict';

const { defineHandlers, handledEvents, windowEvents } = require('../global_scope');
const { Element, attributeChanged, customization } = require('./element');
const { connected, disconnected, links, sourceOf, watchers } = require('./tree');

/** Those handlers of the body are the window's. */
const forwardedEvents = ['blur', 'error', 'focus', 'load', 'resize', 'scroll', ...windowEvents];

/** @type {(element: Element, type: string) => object} */
const handlerTarget = (element, type) =>
  element.localName === 'body' && forwardedEvents.includes(type) ? globalThis : element;

class HTMLElement extends Element {
  /** @param {string} [localName] Only the browser's own code gives it. */
  constructor(localName) {
    const made = localName === undefined ? require('./custom_elements').elementBeingMade(new.target) : localName;
    // An element that is being upgraded already exists.
    if (typeof made !== 'string') return made;
    super(made);
    if (localName === undefined) this[links].isCustom = true;
  }

  get style() {
    return (this[links].style ??= require('./attribute_views').styleOf(this));
  }

  set style(text) {
    this.style.cssText = text;
  }

  get dataset() {
    return (this[links].dataset ??= require('./attribute_views').datasetOf(this));
  }

  get innerText() {
    return this.textContent;
  }

  set innerText(text) {
    this.textContent = text;
  }

  get tabIndex() {
    return Number(this.getAttribute('tabindex') ?? -1);
  }

  set tabIndex(index) {
    this.setAttribute('tabindex', index);
  }

  get draggable() {
    return this.getAttribute('draggable') === 'true';
  }

  set draggable(isDraggable) {
    this.setAttribute('draggable', Boolean(isDraggable));
  }

  click() {
    require('./activation').click(this);
  }

  /** @param {{ preventScroll?: boolean }} [options] */
  focus(options) {
    require('./focus').focus(this, !options?.preventScroll);
  }

  blur() {
    require('./focus').blur(this);
  }

  /** @type {(name: string, oldValue: string | null, value: string | null) => void} */
  [attributeChanged](name, oldValue, value) {
    if (name.startsWith('on')) setHandlerAttribute(this, name.slice('on'.length), value);
    customization.hooks?.attributeChanged(this, name, oldValue, value);
    watchers.attribute?.(this, name);
  }

  [connected]() {
    super[connected]();
    customization.hooks?.connected(this);
    if (this[links].attributes.has('autofocus')) require('./focus').focusInNextFrame(this);
  }

  [disconnected]() {
    customization.hooks?.disconnected(this);
  }
}

/** @type {(element: Element, type: string, text: string | null) => void} */
function setHandlerAttribute(element, type, text) {
  const { setHandler, setHandlerText } = require('../handlers');
  const target = handlerTarget(element, type);
  if (text === null) setHandler(target, type, null);
  else
    setHandlerText(target, type, sourceOf(element, text), target === element ? [element.ownerDocument, element] : []);
}

const renamedAttributes = { className: 'class', htmlFor: 'for', defaultValue: 'value', defaultChecked: 'checked' };

/**
 * Gives a class properties that stand for attributes.
 * @param {{ prototype: object }} Kind
 * @param {{ texts?: string[], flags?: string[], numbers?: string[] }} names
 */
function reflect({ prototype }, { texts = [], flags = [], numbers = [] }) {
  for (const name of [...texts, ...flags, ...numbers]) {
    const attribute = renamedAttributes[name] ?? name.toLowerCase();
    const convert = numbers.includes(name) ? Number : String;
    const isFlag = flags.includes(name);
    Object.defineProperty(prototype, name, {
      get() {
        return isFlag ? this.hasAttribute(attribute) : convert(this.getAttribute(attribute) ?? '');
      },
      set(value) {
        if (isFlag && !value) this.removeAttribute(attribute);
        else this.setAttribute(attribute, isFlag ? '' : value);
      },
      configurable: true,
    });
  }
}

reflect(HTMLElement, {
  texts: ['id', 'className', 'title', 'lang', 'dir', 'role', 'slot', 'contentEditable', 'accessKey', 'popover'],
  flags: ['hidden', 'inert', 'autofocus'],
});
defineHandlers(HTMLElement.prototype, handledEvents, handlerTarget);

module.exports = { HTMLElement, reflect };
