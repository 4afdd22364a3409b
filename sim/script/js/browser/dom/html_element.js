// The elements of HTML, SVG and MathML, with what all three have in common.
'use strict';

const { exposeTarget, setHandler, setHandlerText } = require('../handlers');
const { include, refuse } = require('../interfaces');
const { dispatch, fire } = require('../listeners');
const { attributeChanged, datasetOf } = require('./attributes');
const { Element, customization, elementMember } = require('./element');
const { asOneNode } = require('./parents');
const { connected, disconnected, factory, links, outward, replaceAll, sourceOf, watchers } = require('./tree');

const record = binding('interfaces');

/** @param {string} type */
const isForwarded = (type) =>
  /^(?:blur|error|focus|load|resize|scroll)$/.test(type) ||
  record.describe('HTMLBodyElement.prototype', `on${type}`) !== undefined;

/** @type {(element: any, type: string) => object} Some handlers of the body are the window's. */
const handlerTarget = (element, type) => (element.localName === 'body' && isForwarded(type) ? globalThis : element);

/** @type {(element: any, type: string, text: string | null) => void} */
function setHandlerAttribute(element, type, text) {
  const target = handlerTarget(element, type);
  if (text === null) setHandler(target, type, null);
  else
    setHandlerText(target, type, sourceOf(element, text), target === element ? [element.ownerDocument, element] : []);
}

/** @type {Record<string | symbol, any> & ThisType<any>} */
const commonMembers = {
  get style() {
    return (this[links].style ??= new (require('./style').CSSStyleDeclaration)(this));
  },

  set style(text) {
    this.style.cssText = text;
  },

  get dataset() {
    return (this[links].dataset ??= datasetOf(this));
  },

  get tabIndex() {
    const index = parseInt(this.getAttribute('tabindex'), 10);
    if (!Number.isNaN(index)) return index;
    return this.localName === 'a' || require('./focus').takesFocusByDefault(this) ? 0 : -1;
  },

  set tabIndex(index) {
    this.setAttribute('tabindex', index);
  },

  get nonce() {
    return this[links].nonce ?? this.getAttribute('nonce') ?? '';
  },

  set nonce(text) {
    this[links].nonce = `${text}`;
  },

  /** @param {{ preventScroll?: boolean }} [options] */
  focus(options) {
    require('./focus').focus(this, !options?.preventScroll);
  },

  blur() {
    require('./focus').blur(this);
  },

  /** @type {(name: string, oldValue: string | null, value: string | null) => void} */
  [attributeChanged](name, oldValue, value) {
    if (name.startsWith('on')) setHandlerAttribute(this, name.slice('on'.length), value);
    customization.hooks?.attributeChanged(this, name, oldValue, value);
    watchers.attribute?.(this, name);
  },
};

/** @type {Set<object>} */
const beingClicked = new Set();

/** @type {(element: object, isTrusted?: boolean) => void} */
function click(element, isTrusted = false) {
  if (require('./form_owners').isDisabled(element) || beingClicked.has(element)) return;
  beingClicked.add(element);
  const fields = { bubbles: true, cancelable: true, composed: true, view: globalThis, pointerId: -1 };
  (isTrusted ? fire : dispatch)(element, require('../events').newEvent('PointerEvent', 'click', fields));
  beingClicked.delete(element);
}

class HTMLElement extends Element {
  /** @param {string} [localName] Only the browser's own code gives it. */
  constructor(localName) {
    const made = localName ?? customization.hooks?.elementBeingMade(new.target);
    if (made === undefined) throw new TypeError('Illegal constructor');
    // An element that is being upgraded already exists.
    if (typeof made !== 'string') return made;
    super(made);
    if (localName === undefined) this[links].isCustom = true;
  }

  /** @returns {string} */
  get innerText() {
    return require('./serialization').innerTextOf(this);
  }

  set innerText(value) {
    const lines = `${value ?? ''}`.split(/\r\n?|\n/);
    const lineBreak = () => factory.element('br', this.namespaceURI, false);
    if (lines.length === 1) this.textContent = lines[0];
    else replaceAll(this, asOneNode(lines.flatMap((line) => [lineBreak(), line]).slice(1).filter(Boolean)));
  }

  get contentEditable() {
    const value = this.getAttribute('contenteditable')?.toLowerCase();
    return value === '' ? 'true' : value && /^(?:true|false|plaintext-only)$/.test(value) ? value : 'inherit';
  }

  set contentEditable(value) {
    if (value === 'inherit') this.removeAttribute('contenteditable');
    else this.setAttribute('contenteditable', value);
  }

  get isContentEditable() {
    const decider = outward(this).find(({ contentEditable = 'inherit' }) => contentEditable !== 'inherit');
    return decider !== undefined && decider.contentEditable !== 'false';
  }

  get spellcheck() {
    const value = this.closest('[spellcheck]')?.getAttribute('spellcheck');
    return value === undefined ? refuse('HTMLElement.spellcheck', 'set it first') : value !== 'false';
  }

  set spellcheck(isOn) {
    this.setAttribute('spellcheck', Boolean(isOn));
  }

  get translate() {
    return this.closest('[translate]')?.getAttribute('translate') !== 'no';
  }

  set translate(isOn) {
    this.setAttribute('translate', isOn ? 'yes' : 'no');
  }

  get draggable() {
    const value = this.getAttribute('draggable');
    return value === null ? this.matches('img, a[href]') : value === 'true';
  }

  set draggable(isDraggable) {
    this.setAttribute('draggable', Boolean(isDraggable));
  }

  click() {
    click(this);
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

class SVGElement extends Element {
  get className() {
    const element = this;
    return {
      get baseVal() {
        return element.getAttribute('class') ?? '';
      },
      set baseVal(text) {
        element.setAttribute('class', text);
      },
    };
  }

  get ownerSVGElement() {
    return outward(this.parentNode).find(({ localName }) => localName === 'svg') ?? null;
  }
}

class MathMLElement extends Element {}

/** @type {<Class extends Function>(Kind: Class) => Class} */
const exposeElement = (Kind) => exposeTarget(Kind, elementMember, handlerTarget);

for (const Kind of [HTMLElement, SVGElement, MathMLElement]) include(exposeElement(Kind), commonMembers);

module.exports = { HTMLElement, MathMLElement, SVGElement, click, exposeElement };
