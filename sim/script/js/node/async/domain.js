// Domains ride on the async context, as a stack under a key of their own.
'use strict';

const state = require('../process/state');
const process = require('../process/process');

const EventEmitter = require('../library/modules').load('events');
const { asyncContext, contextOfError, setAsyncContext } = binding('engine');

const stackKey = {};
const hidden = { configurable: true, writable: true };

/** @type {(context?: Map<object, Domain[]>) => Domain[]} */
const stackIn = (context) => context?.get(stackKey) ?? [];
const setStack = (/** @type {Domain[]} */ stack) => setAsyncContext(new Map(asyncContext()).set(stackKey, stack));
const active = () => stackIn(asyncContext()).at(-1) ?? (state.isInDomainHandler ? undefined : null);

/**
 * @param {any} error
 * @param {Domain} domain
 * @param {object} more
 */
function annotate(error, domain, more) {
  if (Object(error) !== error) return;
  Object.assign(Object.defineProperty(error, 'domain', { ...hidden, value: domain }), more);
}

/**
 * What gives an uncaught error to the domain in which it was thrown, if any listens.
 * @param {unknown} error
 * @returns {(() => void) | undefined}
 */
function handlerOf(error) {
  const stack = stackIn(contextOfError());
  const depth = stack.findLastIndex((domain) => domain.listenerCount('error') > 0);
  if (depth < 0) return undefined;
  return () => {
    annotate(error, stack[depth], { domainThrown: true });
    setStack(stack.slice(0, depth));
    state.isInDomainHandler = true;
    stack[depth].emit('error', error);
    state.isInDomainHandler = false;
  };
}

const plainEmit = EventEmitter.prototype.emit;
const plainInit = EventEmitter.init;

/** @param {unknown} options */
function init(options) {
  Object.defineProperty(this, 'domain', { ...hidden, value: active() ?? null });
  return plainInit.call(this, options);
}

/** An emitter that belongs to a domain emits inside it, and gives it the errors that nothing listens for. */
function emit(name, ...values) {
  const { domain } = this;
  const emitPlainly = () => Reflect.apply(plainEmit, this, [name, ...values]);
  if (!(domain instanceof Domain) || this === process) return emitPlainly();
  if (name !== 'error' || this.listenerCount(name) > 0) return domain.run(emitPlainly);
  annotate(values[0], domain, { domainEmitter: this, domainThrown: false });
  domain.emit('error', ...values);
  return false;
}

/** Loading a module may have no effects, so the first domain has them. */
function enable() {
  process.listenerCount('uncaughtException'); // The loop asks only a process that has been used as an emitter.
  state.domainHandlerOf = handlerOf;
  EventEmitter.init = init;
  Object.defineProperty(process, 'domain', { get: active, configurable: true });
  EventEmitter.prototype.emit = emit;
}

class Domain extends EventEmitter {
  /** @type {any[]} */
  members = [];

  constructor() {
    super();
    this.domain = null;
    enable();
  }

  enter() {
    setStack([...stackIn(asyncContext()), this]);
  }

  exit() {
    const stack = stackIn(asyncContext());
    if (stack.includes(this)) setStack(stack.slice(0, stack.lastIndexOf(this)));
  }

  /** @type {(action: Function, ...values: unknown[]) => unknown} A throw leaves the domain entered, to handle it. */
  run(action, ...values) {
    return this.bind(action).apply(this, values);
  }

  /** @param {Function} action */
  bind(action) {
    const domain = this;
    return function (...values) {
      domain.enter();
      const result = Reflect.apply(action, this, values);
      domain.exit();
      return result;
    };
  }

  /** @param {Function} action */
  intercept(action) {
    const domain = this;
    return function (error, ...values) {
      if (!(error instanceof Error)) return domain.bind(action).apply(this, values);
      annotate(error, domain, { domainBound: action, domainThrown: false });
      domain.emit('error', error);
    };
  }

  /** @param {any} emitter */
  add(emitter) {
    if (!(emitter instanceof EventEmitter)) unsupported('adding a timer to a domain');
    /** @type {any} */ (emitter).domain?.remove(emitter);
    this.members.push(Object.defineProperty(emitter, 'domain', { ...hidden, value: this }));
  }

  /** @param {any} emitter */
  remove(emitter) {
    emitter.domain = null;
    this.members = this.members.filter((member) => member !== emitter);
  }
}

const create = () => new Domain();

module.exports = Object.defineProperty({ Domain, create, createDomain: create }, 'active', { get: active });
