// @globals UIEvent MouseEvent PointerEvent KeyboardEvent FocusEvent InputEvent ErrorEvent PromiseRejectionEvent
// @globals MessageEvent HashChangeEvent PopStateEvent SubmitEvent ToggleEvent ProgressEvent PageTransitionEvent
// @globals TaskPriorityChangeEvent
'use strict';

const { CustomEvent, Event, stateOf } = require('../shared/event');
const { prepareActivation } = require('./listeners');

/**
 * A class of events with these fields, each of which the constructor's options may set.
 * @param {string} name
 * @param {any} Base
 * @param {Record<string, unknown>} defaults
 * @returns {new (type: string, options?: Record<string, unknown>) => Event}
 */
function eventClass(name, Base, defaults) {
  const fields = Object.keys(defaults);
  /** @type {any} */
  const Kind = class extends Base {
    /**
     * @param {string} type
     * @param {Record<string, unknown>} [options]
     */
    constructor(type, options) {
      super(type, options);
      for (let index = 0; index < fields.length; index++) {
        const field = fields[index];
        const value = options?.[field];
        this[field] = value === undefined ? defaults[field] : value;
      }
    }
  };
  return Object.defineProperty(Kind, 'name', { value: name });
}

const modifiers = { ctrlKey: false, shiftKey: false, altKey: false, metaKey: false };
const UIEvent = eventClass('UIEvent', Event, { detail: 0, view: null });
const MouseEvent = eventClass('MouseEvent', UIEvent, {
  ...modifiers,
  button: 0,
  buttons: 0,
  clientX: 0,
  clientY: 0,
  relatedTarget: null,
});

MouseEvent.prototype[prepareActivation] = function (/** @type {object[]} */ path) {
  return this.type === 'click' ? require('./dom/activation').prepare(path, this) : undefined;
};

/**
 * The old way to make an event, which an `init...` method then fills in.
 * @param {string} kind
 */
function createEvent(kind) {
  const kinds = { event: Event, htmlevent: Event, customevent: CustomEvent, uievent: UIEvent, mouseevent: MouseEvent };
  const Kind = kinds[kind.toLowerCase().replace(/s$/, '')] ?? unsupported(`document.createEvent("${kind}")`);
  const event = new Kind('');
  event.initEvent = (/** @type {string} */ type, bubbles = false, cancelable = false) => {
    const state = stateOf(event);
    if (state.isDispatching) return;
    Object.assign(state, { type: `${type}`, bubbles: Boolean(bubbles), cancelable: Boolean(cancelable) });
    state.isCanceled = false;
  };
  if (Kind === CustomEvent) {
    event.initCustomEvent = (/** @type {string} */ type, bubbles = false, cancelable = false, detail = null) => {
      event.initEvent(type, bubbles, cancelable);
      Object.defineProperty(event, 'detail', { value: detail, configurable: true });
    };
  }
  return require('./refusals').refuseMembers(event, 'event', ['initUIEvent', 'initMouseEvent']);
}

module.exports = {
  createEvent,
  UIEvent,
  MouseEvent,
  PointerEvent: eventClass('PointerEvent', MouseEvent, { pointerId: 0, pointerType: '', isPrimary: false }),
  KeyboardEvent: eventClass('KeyboardEvent', UIEvent, { ...modifiers, key: '', code: '', keyCode: 0, repeat: false }),
  FocusEvent: eventClass('FocusEvent', UIEvent, { relatedTarget: null }),
  InputEvent: eventClass('InputEvent', UIEvent, { data: null, inputType: '' }),
  ErrorEvent: eventClass('ErrorEvent', Event, { message: '', filename: '', lineno: 0, colno: 0, error: undefined }),
  PromiseRejectionEvent: eventClass('PromiseRejectionEvent', Event, { promise: undefined, reason: undefined }),
  MessageEvent: eventClass('MessageEvent', Event, { data: null, origin: '', source: null, ports: Object.freeze([]) }),
  HashChangeEvent: eventClass('HashChangeEvent', Event, { oldURL: '', newURL: '' }),
  PopStateEvent: eventClass('PopStateEvent', Event, { state: null }),
  SubmitEvent: eventClass('SubmitEvent', Event, { submitter: null }),
  ToggleEvent: eventClass('ToggleEvent', Event, { oldState: '', newState: '' }),
  ProgressEvent: eventClass('ProgressEvent', Event, { lengthComputable: false, loaded: 0, total: 0 }),
  PageTransitionEvent: eventClass('PageTransitionEvent', Event, { persisted: false }),
  TaskPriorityChangeEvent: eventClass('TaskPriorityChangeEvent', Event, { previousPriority: undefined }),
};
