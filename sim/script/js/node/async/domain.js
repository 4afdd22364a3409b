// Domains ride on the async context, as a stack under a key of their own.
'use strict';

const state = require('../process/state');
const process = require('../process/process');

const EventEmitter = require('../library/modules').load('events');
const { asyncContext, contextOfError, setAsyncContext } = binding('engine');

const stackKey = {};
/** Whether a domain's handler runs outside it. */
const leavesForHandler = host.major >= 12;
const hidden = { configurable: true, writable: true };

/** @type {Domain[]} The stack that the running code set. */
let lastSet = [];
/** @type {null | undefined} What `process.domain` is outside any. */
let noDomain = null;

/** @param {Map<object, Domain[]>} [context] A callback inherits only the domain that was active. */
function stackIn(context) {
  const held = context?.get(stackKey) ?? [];
  return held === lastSet ? held : held.slice(-1);
}

/** @type {(domains: Domain[], otherwise?: null) => void} */
function setStack(domains, otherwise) {
  [lastSet, noDomain] = [domains, otherwise];
  setAsyncContext(new Map(asyncContext()).set(stackKey, domains));
}

const stack = () => stackIn(asyncContext());
const active = () => stack().at(-1) ?? noDomain;
const accessors = { get: active, set: (/** @type {any} */ domain) => setStack(domain ? [domain] : [], null) };

/** @param {Domain[]} domains Without the last, however often in a row it was entered. */
const belowTop = (domains) => domains.slice(0, domains.findLastIndex((domain) => domain !== domains.at(-1)) + 1);

/**
 * @param {any} error
 * @param {Domain} domain
 * @param {object} more
 */
function annotate(error, domain, more) {
  if (Object(error) !== error) return;
  Object.assign(Object.defineProperty(error, 'domain', { ...hidden, value: domain }), more);
}

/** @type {(error: unknown, domains: Domain[]) => void} What a handler throws goes to the next domain down. */
function handle(error, domains) {
  const [domain, below] = [domains[domains.length - 1], belowTop(domains)];
  annotate(error, domain, { domainThrown: true });
  setStack(leavesForHandler ? below : domains);
  try {
    if (below.length > 0 || domain.listenerCount('error') > 0) domain.emit('error', error);
  } catch (next) {
    if (below.length === 0) throw next;
    handle(next, below);
  }
  setStack([], null);
}

/**
 * What gives an uncaught error to the domain in which it was thrown, if any listens.
 * @param {unknown} error
 * @returns {(() => void) | undefined}
 */
function handlerOf(error) {
  const domains = stackIn(contextOfError());
  if (domains.some((domain) => domain.listenerCount('error') > 0)) return () => handle(error, domains);
  if (domains.length === 0 || state.capture || process.listenerCount('uncaughtException') === 0) return undefined;
  return () => (setStack([], null), process.emit('uncaughtException', error, 'uncaughtException'));
}

const plainEmit = EventEmitter.prototype.emit;
const plainInit = EventEmitter.init;

/** @param {unknown} options */
function init(options) {
  Object.defineProperty(this, 'domain', { ...hidden, value: this instanceof Domain ? null : (active() ?? null) });
  return plainInit.call(this, options);
}

/** An emitter that belongs to a domain emits inside it, and gives it the errors that nothing listens for. */
function emit(name, ...values) {
  const { domain } = this;
  const emitPlainly = () => Reflect.apply(plainEmit, this, [name, ...values]);
  if (!(domain instanceof Domain) || this === process) return emitPlainly();
  if (name !== 'error' || this.listenerCount(name) > 0) return domain.run(emitPlainly);
  const error = values[0] || require('../library/errors').errorFor('ERR_UNHANDLED_ERROR');
  const [domains, otherwise] = [stack(), noDomain];
  annotate(error, domain, { domainEmitter: this, domainThrown: false });
  if (leavesForHandler) setStack(belowTop(domains), null);
  domain.emit('error', error);
  setStack(domains, otherwise);
  return false;
}

/** Loading a module may have no effects, so the first domain has them. */
function enable() {
  if (state.domainHandlerOf) return;
  binding('tracking').untracked('making a domain');
  if (host.major < 24) binding('engine').turnOnPromiseHooks();
  process.listenerCount('uncaughtException'); // The loop asks only a process that has been used as an emitter.
  state.domainHandlerOf = handlerOf;
  EventEmitter.init = init;
  Object.defineProperty(process, 'domain', { ...accessors, configurable: true, enumerable: true });
  EventEmitter.prototype.emit = emit;
}

class Domain extends EventEmitter {
  /** @type {any[]} */
  members = [];

  constructor() {
    super();
    Object.defineProperty(this, 'domain', { ...hidden, value: null });
    enable();
  }

  enter() {
    setStack([...stack(), this]);
  }

  exit() {
    if (stack().includes(this)) setStack(stack().slice(0, stack().lastIndexOf(this)));
  }

  /** @type {(action: Function, ...values: unknown[]) => unknown} A throw leaves the domain entered, to handle it. */
  run(action, ...values) {
    return this.bind(action).apply(this, values);
  }

  /** @param {Function} action */
  bind(action) {
    const domain = this;
    function runBound(...values) {
      domain.enter();
      const result = Reflect.apply(action, this, values);
      domain.exit();
      return result;
    }
    return Object.defineProperty(runBound, 'domain', { ...hidden, value: this });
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
    if (!(emitter instanceof EventEmitter)) {
      unsupported('adding a timer to a domain', 'make it inside domain.run');
    }
    if (emitter.domain === this) return;
    emitter.domain?.remove(emitter);
    for (let outer = this.domain; outer; outer = outer.domain) if (outer === emitter) return;
    this.members.push(Object.defineProperty(emitter, 'domain', { ...hidden, value: this }));
  }

  /** @param {any} emitter */
  remove(emitter) {
    emitter.domain = null;
    this.members = this.members.filter((member) => member !== emitter);
  }
}

Object.assign(Domain.prototype, {
  members: undefined,
  _errorHandler: () => unsupported('Domain._errorHandler', "emit 'error' on the domain"),
});

const create = () => new Domain();

module.exports = { Domain, create, createDomain: create };
Object.defineProperties(module.exports, {
  _stack: { get: stack, enumerable: true },
  active: { ...accessors, enumerable: true },
});
