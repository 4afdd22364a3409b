// Node's async ids and hooks, for timers, immediates, ticks, microtasks and AsyncResource. Every other resource takes
// ids too, so once one is made, hooks and ids are refused. node/async_tracking.hpp calls this file once it has started.
'use strict';

const process = require('../process/process');
const state = require('../process/state');

const engine = binding('engine');
const timers = binding('timers');
const tracking = binding('tracking');

/**
 * @typedef {object} Scope
 * @property {number} id
 * @property {number} trigger
 * @property {string} type
 * @property {object} [resource]
 * @property {'new' | 'waiting' | 'running' | 'destroyed'} [state]
 * @typedef {{ owner: object, init?: Function, before?: Function, after?: Function, destroy?: Function }} Hook
 */

const advice = 'use an AsyncLocalStorage, or --trace to see each callback';

/** @type {Scope} */
const noScope = { id: 0, trigger: 0, type: '' };
/** @type {Scope[]} The innermost last. */
const stack = [{ id: 1, trigger: 0, type: '', resource: {} }];
/** @type {WeakMap<object, Scope>} */
const scopes = new WeakMap();
/** @type {Hook[]} It is replaced, never changed, so a hook that another enables misses the present event. */
let hooks = [];
/** @type {number[]} They are reported at the start of the next check phase. */
let destroyed = [];
let lastId = 1;
/** What took ids that were not counted. */
let lostTo = '';
let isInHook = false;
let refusesPromises = false;
/** Counts the check phases that have run an immediate. */
let batches = 0;
let isAmongImmediates = false;
let waitingTicksAndMicrotasks = 0;
/** The type of the resource whose error is being handled. */
let thrownBy = '';

const current = () => stack.at(-1) ?? noScope;
/** @param {'init' | 'destroy'} event */
const isHooked = (event) => hooks.some((hook) => hook[event]);

/** @param {string} what */
function lose(what) {
  if (hooks.length > 0) unsupported(`${what} while an async hook is enabled`, advice);
  lostTo ||= what;
  engine.allowPromises();
}

/**
 * Starts to count ids, and refuses `api` unless all so far are known.
 * @param {string} api
 */
function demand(api) {
  if (host.major < 18) unsupported(api, 'use a later Node');
  if (!tracking.isOn()) {
    lostTo = tracking.start();
    process.eventNames(); // Makes it an emitter, so that the loop tells it of `beforeExit`.
  }
  if (lostTo) unsupported(`${api} after ${lostTo}`, advice);
}

/** @type {(event: 'init' | 'before' | 'after' | 'destroy', ...values: unknown[]) => void} */
function emit(event, ...values) {
  if (isInHook && hooks.length > 0) {
    unsupported('making or entering an async resource inside an async hook', 'only note the event there');
  }
  isInHook = true;
  try {
    for (const hook of hooks) if (hook[event]) Reflect.apply(hook[event], hook.owner, values);
  } catch {
    unsupported('an error thrown by an async hook', 'catch it in the hook');
  }
  isInHook = false;
}

/** @param {Hook} hook */
function enable(hook) {
  demand('enabling an async hook');
  refusesPromises ||=
    engine.pendingPromises() <= state.idlePromises &&
    engine.refusePromises('a promise made after an async hook was enabled');
  if (!refusesPromises) unsupported('enabling an async hook while a promise or a microtask is pending', advice);
  if (!hooks.includes(hook)) hooks = [...hooks, hook];
}

/** @param {Hook} hook */
function disable(hook) {
  hooks = hooks.filter((other) => other !== hook);
}

/** @type {(type: string, resource: object, trigger?: number) => Scope} */
function make(type, resource, trigger = current().id) {
  lastId += 1;
  /** @type {Scope} */
  const scope = { id: lastId, trigger, type, resource, state: 'new' };
  scopes.set(resource, scope);
  return scope;
}

/** @param {Scope} scope */
function announce(scope) {
  scope.state = 'waiting';
  emit('init', scope.id, scope.type, scope.trigger, scope.resource);
  return scope;
}

/** @param {Scope} scope */
function enter(scope) {
  stack.push(scope);
  emit('before', scope.id);
}

function leave() {
  emit('after', current().id);
  stack.pop();
}

function reportDestroyed() {
  while (destroyed.length > 0) {
    const ids = destroyed;
    destroyed = [];
    for (const id of ids) emit('destroy', id);
  }
}

/** @param {number} batch The count when the immediate that is about to run was set. */
function noteImmediate(batch) {
  isAmongImmediates = true;
  if (batch !== batches) return;
  batches += 1;
  reportDestroyed();
}

/** @param {Scope} scope */
function destroy(scope) {
  const mostBeforeInterrupt = 16384;
  scope.state = 'destroyed';
  if (!isHooked('destroy')) return;
  const batch = batches;
  if (destroyed.length === 0) timers.setUntrackedImmediate(() => noteImmediate(batch));
  if (destroyed.push(scope.id) > mostBeforeInterrupt) lose(`ending over ${mostBeforeInterrupt} resources in one turn`);
}

/**
 * A function that calls `callback` in its scope. Only a microtask leaves its scope before its error is handled.
 * @type {(scope: Scope, callback: Function) => Function}
 */
function scoped(scope, callback) {
  const batch = batches;
  const drains = scope.type === 'TickObject' || scope.type === 'Microtask';
  if (drains) waitingTicksAndMicrotasks += 1;
  return function (...values) {
    if (drains) waitingTicksAndMicrotasks -= 1;
    if (scope.type === 'Immediate') noteImmediate(batch);
    if (scope.type === 'Timeout') isAmongImmediates = false;
    const repeats = scope.type === 'Timeout' && timers.describe(this).repeats;
    if (!repeats) scope.state = 'running';
    enter(scope);
    try {
      Reflect.apply(callback, this, values);
    } catch (error) {
      thrownBy = scope.type;
      throw error;
    } finally {
      if (scope.state === 'running') destroy(scope);
      if (scope.type === 'Microtask') leave();
    }
    if (scope.type !== 'Microtask') leave();
  };
}

/**
 * The function to run in place of a new resource's callback.
 * @param {'Timeout' | 'Immediate' | 'TickObject' | 'Microtask'} type
 * @param {Function} callback
 * @param {any} subject The handle, or a tick's arguments.
 */
function track(type, callback, subject) {
  if (lostTo) return callback;
  if (type === 'Timeout' || type === 'Immediate') return scoped(make(type, subject), callback);
  if (type === 'TickObject') {
    return process._exiting ? callback : scoped(announce(make(type, { callback, args: subject })), callback);
  }
  if (host.major >= 24 && hooks.length === 0) return callback;
  const { AsyncResource } = require('./async_hooks');
  const resource = Object.assign(new AsyncResource(type, { requireManualDestroy: true }), { callback });
  return scoped(/** @type {Scope} */ (scopes.get(resource)), callback);
}

/** @type {(action: (scope: Scope) => unknown) => (handle: object) => void} */
const ifLive = (action) => (handle) => {
  const scope = scopes.get(handle);
  if (scope && scope.state !== 'destroyed') action(scope);
};

/** A listener has handled an uncaught error. Node sets an immediate, and closes the scopes that the error left open. */
function recover() {
  // These errors cut a queue short. Where it resumes depends on native immediates, which the loop does not have.
  if (!process._exiting && thrownBy !== 'Microtask' && thrownBy !== 'Timeout') {
    if (isAmongImmediates) lose('handling an error thrown in or after an immediate');
    if (waitingTicksAndMicrotasks > 0) lose('handling an error that leaves ticks or microtasks waiting');
  }
  thrownBy = '';
  require('../timers/timers').setImmediate(() => {});
  while (stack.length > 0) leave();
}

module.exports = {
  announce,
  cleared: ifLive(destroy),
  current,
  demand,
  destroy,
  disable,
  enable,
  endScript: () => stack.pop(),
  enter,
  isExact: () => !lostTo,
  isHooked,
  leave,
  lose,
  make,
  recover,
  refreshed: ifLive((scope) => (scope.state = 'waiting')),
  reportDestroyed,
  scheduled: ifLive((scope) => scope.state === 'new' && announce(scope)),
  track,
};
