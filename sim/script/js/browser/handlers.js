// Event handlers: `onclick` as a property and as an attribute. https://html.spec.whatwg.org/#event-handler-attributes
'use strict';

const { expose } = require('./interfaces');
const listeners = require('./listeners');

/**
 * @typedef {object} Slot
 * @property {Function | null} handler
 * @property {(() => Function) | undefined} compile For an attribute's text, until it is first needed.
 * @property {(event: any) => void} listener Keeps its place among the listeners while the handler changes.
 */

/** @type {WeakMap<object, Map<string, Slot>>} */
const slots = new WeakMap();

/**
 * @param {object} target
 * @param {string} type
 */
function handlerOf(target, type) {
  const slot = slots.get(target)?.get(type);
  const compile = slot?.compile;
  if (slot && compile) {
    slot.compile = undefined;
    slot.handler = compile();
  }
  return slot?.handler ?? null;
}

/**
 * @param {object} target
 * @param {any} event
 */
function runHandler(target, event) {
  const handler = handlerOf(target, event.type);
  if (!handler) return;
  const isErrorReport = target === globalThis && event.type === 'error' && 'lineno' in event;
  const values = isErrorReport ? [event.message, event.filename, event.lineno, event.colno, event.error] : [event];
  if (Reflect.apply(handler, target, values) === isErrorReport) event.preventDefault();
}

/**
 * @param {object} target
 * @param {string} type
 * @param {unknown} value
 * @param {() => Function} [compile]
 */
function setHandler(target, type, value, compile) {
  const byType = slots.get(target) ?? new Map();
  slots.set(target, byType);
  const handler = typeof value === 'function' ? value : null;
  const slot = byType.get(type);
  if (!handler && !compile) {
    if (slot) listeners.remove(target, type, slot.listener, false);
    byType.delete(type);
  } else if (slot) {
    Object.assign(slot, { handler, compile });
  } else {
    const listener = (/** @type {unknown} */ event) => runHandler(target, event);
    listener.standsFor = handler ?? value;
    byType.set(type, { handler, compile, listener });
    listeners.add(target, type, listener, { capture: false, once: false });
  }
}

/**
 * @param {object} target
 * @param {string} type
 * @param {ScriptSource} source
 * @param {object[]} scopes Objects whose properties the text sees as variables, the outermost first.
 */
function setHandlerText(target, type, source, scopes) {
  const parameters = target === globalThis && type === 'error' ? 'event, source, lineno, colno, error' : 'event';
  const scoping = scopes.map((_, index) => `with (this[${index}])`).join(' ');
  const text = `(function () { ${scoping} return function on${type}(${parameters}) { ${source.text}\n} })`;
  setHandler(target, type, source, () =>
    binding('page')
      .evaluate({ ...source, text })
      .call(scopes),
  );
}

/**
 * @param {string} name As in "onclick".
 * @param {(self: any, type: string) => object} [targetOf]
 * @returns {PropertyDescriptor}
 */
function handlerMember(name, targetOf = (self) => self) {
  const type = name.slice('on'.length);
  return {
    get() {
      return handlerOf(targetOf(this, type), type);
    },
    set(handler) {
      setHandler(targetOf(this, type), type, handler);
    },
  };
}

/**
 * `expose`, for a class that has event handlers.
 * @template {Function} Class
 * @param {Class} Kind
 * @param {import('./interfaces').Model} [model]
 * @param {Parameters<typeof handlerMember>[1]} [targetOf]
 */
const exposeTarget = (Kind, model, targetOf) =>
  expose(Kind, (name, description) =>
    /^on[a-z]+$/.test(name) ? handlerMember(name, targetOf) : model?.(name, description),
  );

module.exports = { exposeTarget, handlerMember, handlerOf, setHandler, setHandlerText };
