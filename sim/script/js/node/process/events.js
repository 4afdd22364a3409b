// The events that the loop emits on `process`.
'use strict';

const process = require('./process');
const state = require('./state');

const engine = binding('engine');
const tracking = binding('tracking');

const ids = () => require('../async/ids');

const { emit: plainEmit, listenerCount } = require('../library/modules').load('events').prototype;

/** @param {string} event */
function isListenedTo(event) {
  try {
    return listenerCount.call(process, event) > 0;
  } catch {
    return unsupported('replacing the means by which process counts its listeners', 'leave process._events alone');
  }
}

/** @param {unknown} error */
function emitterOfUncaught(error, origin) {
  const values = [error, origin];
  try {
    process.emit('uncaughtExceptionMonitor', ...values);
  } catch (failure) {
    return () => {
      throw failure;
    };
  }
  const { domainHandlerOf } = state;
  const capture = state.capture ?? undefined;
  const domainHandler = domainHandlerOf?.(error);
  if (domainHandler) return domainHandler;
  if (capture) return () => capture(error);
  const event = 'uncaughtException';
  return isListenedTo(event) ? () => process.emit(event, ...values) : undefined;
}

/** @type {(context: unknown, emit?: () => unknown) => (() => unknown) | undefined} */
const inContext = (context, emit) => emit && (() => (engine.setAsyncContext(context), emit()));

/**
 * A function that emits an event, or undefined if nothing listens to it.
 * @param {string} event
 * @param {any} subject The error, the promise or the exit code.
 * @param {boolean} fromPromise
 */
function emitterOf(event, subject, fromPromise) {
  if (event === 'uncaughtException') {
    const handle = emitterOfUncaught(subject, fromPromise ? 'unhandledRejection' : event);
    return inContext(engine.contextOfError(), handle && (() => (handle(), tracking.isOn() && ids().recover())));
  }
  if (event === 'beforeExit' && tracking.isOn()) return () => (ids().reportDestroyed(), process.emit(event, subject));
  const listened = isListenedTo(event);
  if (event === 'unhandledRejection') {
    const emit = () => process.emit(event, engine.promiseDetails(subject)?.[1], subject);
    return inContext(engine.contextOf(subject), listened ? emit : undefined);
  }
  if (event === 'rejectionHandled' && !listened) {
    const message = 'Promise rejection was handled asynchronously';
    return () => process.emitWarning(message, 'PromiseRejectionHandledWarning');
  }
  if (event === 'exit' && process._exiting) return undefined;
  if (event === 'exit') process._exiting = true;
  return listened || process.emit !== plainEmit ? () => process.emit(event, subject) : undefined;
}

module.exports = { emitterOf };
