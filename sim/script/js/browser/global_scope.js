// What every run's global object has from the start. All else is loaded when it is first read.
// @unmodelled Worker SharedWorker WebSocket EventSource indexedDB caches crypto Notification Audio
// @unmodelled ReadableStream WritableStream TransformStream File FileReader FormData DOMParser Animation FontFace
// @unmodelled PerformanceObserver ReportingObserver AudioContext OffscreenCanvas createImageBitmap Range getSelection
// @unmodelled matchMedia confirm prompt navigation screen visualViewport CSS CSSStyleSheet ShadowRoot Observable
// @unmodelled open close print stop outerWidth outerHeight screenX screenY cookieStore speechSynthesis trustedTypes
// @unmodelled AnimationEvent TransitionEvent WheelEvent DragEvent ClipboardEvent CompositionEvent StorageEvent
// @unmodelled CloseEvent DataTransfer DOMMatrix DOMPoint DOMRect ImageData Path2D KeyframeEffect NodeFilter Option
// @unmodelled XMLSerializer CompressionStream DecompressionStream TextDecoderStream TextEncoderStream URLPattern
// @unmodelled CountQueuingStrategy CloseWatcher MediaRecorder MediaSource OfflineAudioContext RTCPeerConnection
// @unmodelled SpeechSynthesisUtterance WebTransport HTMLIFrameElement HTMLMediaElement HTMLVideoElement
// @unmodelled SVGElement
'use strict';

/** The events that have an `on...` property on the window, the document and every element. */
const handledEvents = [
  'click', 'dblclick', 'mousedown', 'mouseup', 'mousemove', 'mouseover', 'mouseout', 'mouseenter', 'mouseleave',
  'pointerdown', 'pointerup', 'pointermove', 'pointerover', 'pointerenter', 'keydown', 'keyup', 'keypress', 'focus',
  'blur', 'input', 'change', 'submit', 'reset', 'toggle', 'close', 'scroll', 'scrollend', 'resize', 'load', 'error',
  'transitionstart', 'transitionend', 'animationstart', 'animationiteration', 'animationend', 'selectionchange',
  'auxclick', 'contextmenu', 'wheel', 'pointerout', 'pointerleave', 'pointercancel', 'beforeinput', 'select', 'invalid',
  'copy', 'cut', 'paste', 'dragstart', 'dragover', 'dragend', 'drop', 'abort', 'cancel', 'progress',
];
/** Those that only the window has. */
const windowEvents = [
  'message', 'unhandledrejection', 'rejectionhandled', 'hashchange', 'popstate', 'pageshow', 'pagehide', 'beforeunload',
  'unload', 'storage', 'online', 'offline',
];

/**
 * @param {object} owner
 * @param {string[]} types
 * @param {(self: any, type: string) => object} [targetOf]
 */
function defineHandlers(owner, types, targetOf = (self) => self) {
  for (const type of types) {
    Object.defineProperty(owner, `on${type}`, {
      get() {
        return require('./handlers').handlerOf(targetOf(this, type), type);
      },
      set(handler) {
        require('./handlers').setHandler(targetOf(this, type), type, handler);
      },
      configurable: true,
    });
  }
}

/** Behind the global object, so that a variable hides the element whose id is its name. */
const namedElements = Object.create({
  [Symbol.toStringTag]: 'Window',
  [Symbol.for('nodejs.util.inspect.custom')]: () => 'Window',
});
Object.setPrototypeOf(globalThis, namedElements);

const origin = 'http://localhost';

const window = globalThis;
Object.assign(window, {
  window, self: window, top: window, parent: window, frames: window, event: undefined, origin, length: 0, closed: false,
  opener: null, frameElement: null, devicePixelRatio: 1, isSecureContext: true, crossOriginIsolated: false,
  focus() {}, blur() {},
});
defineHandlers(window, [...handledEvents, ...windowEvents], () => window);

for (const property of ['name', 'status']) {
  let text = '';
  Object.defineProperty(window, property, {
    get: () => text,
    set(value) {
      text = `${value}`;
    },
    configurable: true,
  });
}

for (const property of ['scrollY', 'pageYOffset']) {
  Object.defineProperty(window, property, {
    get: () => require('./dom/document').document.documentElement.scrollTop,
    set(value) {
      Object.defineProperty(window, property, { value, writable: true });
    },
    configurable: true,
  });
}

module.exports = { defineHandlers, handledEvents, namedElements, origin, windowEvents };
